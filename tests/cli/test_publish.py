import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from huggingface_hub import RepoCard, constants
from packaging.requirements import Requirement
from typer.testing import CliRunner

from refine_metric import Scorer
from refine_metric.cli.main import app
from refine_metric.models.checkpoint import BUNDLED, FILES, CheckpointError
from refine_metric.publishing import model as model_module
from refine_metric.publishing.upload import Upload, send
from refine_metric.publishing.wheel import Wheel
from refine_metric.synthetic.pair_dataset import (
    PairDataset,
    read_pair_dataset,
    write_pair_dataset,
)

CLONE = Path(__file__).parents[2]
FIXTURES = CLONE / "tests/fixtures"
REPORTS = ["There may be a mass."], ["Mass."]


def publish(*arguments):
    return CliRunner().invoke(app, ["publish", *map(str, arguments)], catch_exceptions=False)


def check_out(repo, folder):
    for name, content in repo.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def model(hub, tmp_path):
    """A tiny pair model, whose backbone is on the stand-in."""
    files = {path.name: path.read_bytes() for path in (FIXTURES / "pair_v1/backbone").iterdir()}
    backbone = hub.add("model", "org/backbone", files)
    folder = shutil.copytree(FIXTURES / "pair_v1/model", tmp_path / "model")
    config = json.loads((folder / "refine_config.json").read_text())
    config.update(backbone=backbone.name, backbone_revision=backbone.head)
    (folder / "refine_config.json").write_text(json.dumps(config))
    adapter = folder / "adapter_config.json"
    adapter.write_text(adapter.read_text().replace('"backbone"', '"org/backbone"'))
    return folder


@pytest.fixture
def pairs(tmp_path):
    return shutil.copytree(FIXTURES / "pair_dataset_v1", tmp_path / "pairs")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    built = Wheel.build(CLONE)
    (path := tmp_path_factory.mktemp("dist") / built.name).write_bytes(built.content)
    return path


@pytest.fixture
def space(tmp_path):
    folder = tmp_path / "space"
    folder.mkdir()
    shutil.copy(CLONE / "hub_card/refine.py", folder)
    (folder / "README.md").write_text("---\nsdk: gradio\napp_file: app.py\n---\n# Card\n")
    (folder / "requirements.txt").write_text("# Ours\nrefine-metric[llm]\nplotly>=5\n")
    (folder / "app.py").write_text(
        "import refine_metric\nif __name__ == '__main__':\n    print(refine_metric.__file__)\n"
    )
    return folder


def test_a_checkpoint_goes_up_private_with_a_card_and_nothing_else(hub, model):
    (model / "reports.csv").write_text("Zebulon has a mass.")
    assert f"private model {hub.address}/org/name" in publish(model, "org/name").stdout
    repo = hub.repos["model", "org/name"]
    assert repo.private
    assert set(repo.files) == {*FILES, "README.md", ".gitattributes"}
    assert all(repo.files[name] == (model / name).read_bytes() for name in FILES)
    card = RepoCard(repo.files["README.md"].decode())
    assert card.data["base_model"] == "org/backbone"
    total = json.loads((model / "training.json").read_text())["held_out"]["validation"]["after"]
    assert f"| total | 16 | {total['total']['accuracy']:.1%} |" in card.text
    assert "| hedging | The candidate hedges" in card.text


def test_a_published_model_downloads_when_first_used_and_then_works_offline(
    hub, model, monkeypatch
):
    publish(model, "org/name")
    hub.requests.clear()
    scorer = Scorer(model="org/name")
    assert not hub.requests
    downloaded = scorer.score(*REPORTS)
    assert downloaded == Scorer(model=model).score(*REPORTS)
    hub.outage = True
    assert Scorer(model="org/name").score(*REPORTS) == downloaded
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert Scorer(model="org/name").score(*REPORTS) == downloaded


def test_a_private_model_is_hidden_without_the_token(hub, model, monkeypatch):
    publish(model, "org/name")
    monkeypatch.delenv("HF_TOKEN")
    with pytest.raises(CheckpointError, match="hf auth login"):
        Scorer(model="org/name").score(*REPORTS)


def test_a_public_repository_needs_the_flag_every_time(hub, model):
    publish(model, "org/name")
    publish(model, "org/name", "--public")
    repo = hub.repos["model", "org/name"]
    assert not repo.private
    (model / "README.md").write_text("Secret.")
    with pytest.raises(ValueError, match="is public, so nothing was uploaded"):
        publish(model, "org/name")
    assert repo.files["README.md"] != b"Secret."
    publish(model, "org/name", "--public")
    assert repo.files["README.md"] == b"Secret."


def test_the_bundled_model_takes_the_clone_s_card_or_a_generated_one(hub, tmp_path, monkeypatch):
    monkeypatch.setattr(model_module, "_BUNDLED_CARD", card := tmp_path / "model_card.md")
    publish("bundled", "org/bundled")
    repo = hub.repos["model", "org/bundled"]
    assert repo.files["head.safetensors"] == (BUNDLED / "head.safetensors").read_bytes()
    assert b"model-labelled" in repo.files["README.md"]
    card.write_text("The clone's.")
    publish("bundled", "org/bundled")
    assert repo.files["README.md"] == b"The clone's."
    (tmp_path / "mine.md").write_text("Mine.")
    publish("bundled", "org/bundled", "--card", tmp_path / "mine.md")
    assert repo.files["README.md"] == b"Mine."


def test_a_local_backbone_is_warned_of_and_kept_out_of_the_card(hub):
    with pytest.warns(UserWarning, match="local folder"):
        publish(FIXTURES / "pair_v1/model", "org/name")
    assert b"base_model" not in hub.repos["model", "org/name"].files["README.md"]


def test_a_dataset_replaces_its_earlier_files_and_leaves_resume_state_at_home(hub, pairs, tmp_path):
    (pairs / "candidates.jsonl").write_text("Zebulon")
    publish(pairs, "org/pairs")
    first = read_pair_dataset(pairs)
    fewer = PairDataset(first.rubric, {name: own[:1] for name, own in first.splits.items()})
    write_pair_dataset(pairs, fewer)
    publish(pairs, "org/pairs")
    repo = hub.repos["dataset", "org/pairs"]
    assert repo.private
    assert len(repo.files) == 6  # the card, .gitattributes, and two splits of two configs
    assert read_pair_dataset(check_out(repo, tmp_path / "copy")) == fewer


def test_the_space_runs_from_its_own_wheel(hub, space, wheel, tmp_path):
    hub.add("space", "org/refine", {"refine_metric-0.0.1-py3-none-any.whl": b""}, private=True)
    (space / "model_card.md").write_text("Not the Space's.")
    publish(space, "org/refine", "--wheel", wheel)
    folder = check_out(hub.repos["space", "org/refine"], tmp_path / "running")
    names = {"README.md", "app.py", "refine.py", "start.py", "requirements.txt", wheel.name}
    assert {path.name for path in folder.iterdir()} == {*names, ".gitattributes"}

    lines = (folder / "requirements.txt").read_text().splitlines()[1:]
    needed = {Requirement(line).name for line in lines}  # no path, which a Space could not install
    assert {"torch", "evaluate", "gradio", "openai", "plotly"} <= needed
    assert not needed & {"refine-metric", "pytest", "trl"}

    settings = RepoCard.load(folder / "README.md").data
    assert settings["python_version"] == "3.12"
    # -S hides the installed package, as on a Space.
    command = [sys.executable, "-S", "-E", settings["app_file"]]
    imported = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    assert Path(imported.stdout.strip()).match("refine_metric/__init__.py")
    assert not imported.stdout.startswith(str(CLONE))


def test_the_wheel_holds_what_dataset_and_publish_read(wheel):
    packed = set(zipfile.ZipFile(wheel).namelist())
    read = [
        *CLONE.glob("refine_metric/card_templates/*"),
        *CLONE.glob("refine_metric/synthetic/**/*.yaml"),
    ]
    assert {path.relative_to(CLONE).as_posix() for path in read} <= packed


def test_a_space_of_another_name_gets_the_script_that_evaluate_looks_for(hub, space, wheel):
    publish(space, "org/our-metric", "--wheel", wheel)
    repo = hub.repos["space", "org/our-metric"]
    assert (repo.private, repo.sdk) == (True, "gradio")
    assert repo.files["our-metric.py"] == (space / "refine.py").read_bytes()


def test_evaluate_loads_the_published_space_and_model(hub, model, wheel, tmp_path):
    publish(CLONE / "hub_card", "org/refine", "--wheel", wheel)
    publish(model, "org/name")
    script = (
        "import evaluate; refine = evaluate.load('org/refine', model='org/name');"
        f"print(refine.compute(predictions={REPORTS[0]}, references={REPORTS[1]})['total'])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=hub.environment()
    )
    assert ("GET", "/spaces/org/refine/resolve/main/refine.py") in hub.requests
    assert float(printed) == pytest.approx(Scorer(model=model).score(*REPORTS).total, abs=1e-4)


def test_a_clone_s_space_gets_a_fresh_wheel_and_the_clone_stays_clean(hub, space, wheel, tmp_path):
    (clone := tmp_path / "clone").mkdir()
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "refine_metric"):
        (clone / name).symlink_to(CLONE / name)
    space.rename(clone / "hub_card")
    before = set(clone.iterdir())
    publish(clone, "org/refine")
    assert hub.repos["space", "org/refine"].files[wheel.name].startswith(b"PK")
    assert set(clone.iterdir()) == before


def test_a_dry_run_lists_the_files_and_sends_nothing(hub, pairs):
    assert "pairs/train-" in publish(pairs, "org/pairs", "--dry-run").stdout
    assert not hub.requests


@pytest.mark.parametrize(
    ("source", "arguments", "message"),
    [
        ("typo", ["org/name"], "No folder"),
        ("pairs/pairs", ["org/name"], "not a checkpoint"),
        ("pairs", ["name"], "org/name"),
        ("pairs", ["org/name", "--wheel", "x.whl"], "only to the Space"),
        ("space", ["org/refine"], "Pass --wheel"),
        ("space", ["org/refine", "--wheel", __file__], "not a wheel of refine-metric"),
        ("space", ["org/app"], "Try org/refine"),
    ],
)
def test_a_mistake_is_caught_before_any_request(
    hub, pairs, space, tmp_path, source, arguments, message
):
    with pytest.raises((ValueError, OSError), match=message):
        publish(tmp_path / source, *arguments)
    assert not hub.requests


def test_a_damaged_source_is_not_published(hub, model, pairs):
    (model / "head.safetensors").write_bytes(b"cut")
    next(pairs.glob("preference/*")).unlink()
    for source, message in ((model, "corrupt"), (pairs, "missing")):
        with pytest.raises(OSError, match=message):
            publish(source, "org/name")
    assert not hub.requests


def test_trouble_with_the_hub_says_what_to_do(hub, pairs, monkeypatch):
    with pytest.raises(OSError, match="write access to others"):
        publish(pairs, "others/pairs")
    hub.outage = True
    with pytest.raises(OSError, match="Check the network"):
        publish(pairs, "org/pairs")
    monkeypatch.delenv("HF_TOKEN")
    with pytest.raises(OSError, match="needs a token"):
        publish(pairs, "org/pairs")


@pytest.mark.parametrize("status", [400, 402])
def test_the_hubs_own_reason_for_a_refusal_is_shown(hub, status):
    hub.refusal = status, "Spaces of this kind need a paid plan."
    with pytest.raises(OSError, match=f"HTTP {status}.*need a paid plan") as caught:
        send(Upload("space", {}), "org/refine")
    assert "network" not in str(caught.value)

import re
import socket
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from gradio_client import Client, handle_file
from huggingface_hub import RepoCard, try_to_load_from_cache
from packaging.requirements import Requirement
from typer.testing import CliRunner

from refine_metric.cli.main import app
from refine_metric.leaderboard.store import open_store
from tests.support.leaderboards import IDS, REFERENCES, SECRET, TEXTS, entry, free_port, save

SPACE = Path(__file__).parents[2] / "hub_card"


def failure(*arguments):
    return CliRunner().invoke(app, ["leaderboard", *map(str, arguments)]).exception


def test_mistakes_stop_it_before_it_serves(tmp_path):
    assert "There is no file" in str(failure("--references", tmp_path / "absent.csv"))
    assert "Pass that too" in str(failure("--id-column", "film"))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = failure("--store", tmp_path, "--port", taken.getsockname()[1])
    assert isinstance(busy, OSError)
    assert "another --port" in str(busy)


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "gradio", None)
    assert "pip install '.[leaderboard]'" in str(failure())


@pytest.fixture
def hub_with_backbone(errors, request):
    """The model loads first, because the stand-in Hub hides the real one."""
    _, config = errors.model, errors.checkpoint.config
    cached = try_to_load_from_cache(config.backbone, "config.json", None, config.backbone_revision)
    hub = request.getfixturevalue("hub")
    files = (path for path in Path(cached).parent.iterdir() if path.is_file())
    backbone = hub.add("model", config.backbone)
    backbone.commits[config.backbone_revision] = {path.name: path.read_bytes() for path in files}
    return hub


def test_the_space_runs_on_private_repositories(errors, hub_with_backbone, tmp_path):
    hub, signature = hub_with_backbone, errors.signature
    references = save(tmp_path / "r.csv", TEXTS, column="report")
    hub.add("dataset", "org/secret", {"r.csv": references.read_bytes()}, private=True)
    store = "hf://datasets/org/entries"
    open_store(store).add(entry("Before the restart", -9, signature, REFERENCES.fingerprint))
    (temporary := tmp_path / "tmp").mkdir()
    variables = {
        "REFINE_LEADERBOARD_REFERENCES": "hf://datasets/org/secret/r.csv",
        "REFINE_LEADERBOARD_STORE": store,
        "REFINE_LEADERBOARD_CONFIG": "errors",
        "GRADIO_SERVER_PORT": str(free_port()),
        "OMP_NUM_THREADS": "1",
        "TMPDIR": str(temporary),
    }
    with subprocess.Popen(
        [sys.executable, SPACE / "app.py"],
        env=hub.environment() | variables,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
    ) as space:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+/", space.stdout.readline())
            client = Client(address, verbose=False)
            answers = [
                client.predict("Mine", handle_file(path), api_name="/submit")
                for path in (save(tmp_path / "few.csv", ids=IDS[:1]), save(tmp_path / "all.csv"))
            ]
            client.close()
            seen = str(answers) + urlopen(address).read().decode()
            with pytest.raises(HTTPError, match="403"):
                urlopen(f"{address}gradio_api/file={references}")
        finally:
            space.terminate()
    assert space.returncode == 0
    assert "lacks 14" in answers[0][0]
    assert re.findall(r'class="name">([^<]+)', answers[1][1])[:2] == ["Mine", "Before the restart"]
    assert not [word for word in (SECRET, IDS[1], "org/secret", "demo set") if word in seen]
    assert {one.name for one in open_store(store).entries()} == {"Mine", "Before the restart"}
    assert not list(temporary.glob("refine-uploads-*"))


def test_the_card_is_a_metric_card_for_a_gradio_that_the_package_allows():
    card = RepoCard.load(SPACE / "README.md")
    assert (card.data["sdk"], card.data["app_file"]) == ("gradio", "app.py")
    assert {"evaluate", "metric"} <= set(card.data["tags"])
    gradio = next(r for r in map(Requirement, requires("refine-metric")) if r.name == "gradio")
    assert card.data["sdk_version"] in gradio.specifier
    sections = re.findall(r"^#{2,3} (.+)", card.text, re.MULTILINE)
    assert {"Inputs", "Output Values", "Limitations and Bias", "Citation"} <= set(sections)

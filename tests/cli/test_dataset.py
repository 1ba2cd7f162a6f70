import signal
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from refine_metric.cli.main import app
from refine_metric.synthetic.corpus_files import REGIONS, corpus_cases
from refine_metric.synthetic.pair_dataset import read_pair_dataset
from tests.support.llm_servers import Answer
from tests.support.scripted_generation import obedient

RUBRIC = Path(__file__).parents[2] / "examples/custom_rubric/rubric.yaml"


def dataset(folder, *flags):
    arguments = ["dataset", "--output", folder, *flags]
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def table_rows(card, heading):
    section = card.split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")]
    return {row[0]: row[1:] for row in rows[1:]}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    assert "80 train, 10 validation, 10 test" in dataset(folder, "--pairs", 100).stdout
    return folder


@pytest.fixture
def generating(scripted_llm, tmp_path):
    scripted_llm.script = obedient
    rows = "".join(f"{number},Zebulon{number} has a mass.\n" for number in range(10))
    (file := tmp_path / "references.csv").write_text(f"id,report\n{rows}")
    return ["--references", file, "--endpoint", scripted_llm.url, "--llm", scripted_llm.llm]


def test_datasets_opens_both_configs(own, tmp_path):
    from datasets import load_dataset

    pairs = load_dataset(str(own), "pairs", cache_dir=tmp_path)
    preference = load_dataset(str(own), "preference", cache_dir=tmp_path)
    assert pairs.num_rows == preference.num_rows == {"train": 80, "validation": 10, "test": 10}
    assert {"source", "batch", "accepted_tier", "rejected_tier"} < set(pairs["test"].column_names)
    assert list(preference["test"]["chosen"]) == list(pairs["test"]["accepted"])


def test_held_out_batches_fill_the_held_out_splits_alone(own):
    held_out = {case.reference for case in corpus_cases(True)}
    for name, pairs in read_pair_dataset(own).splits.items():
        assert {pair.provenance["batch"].endswith("-val") for pair in pairs} == {name != "train"}
        written = [pair for pair in pairs if pair.provenance["source"] == "written"]
        assert len(written) == len(pairs) / 2
        assert {pair.reference in held_out for pair in written} == {name != "train"}


def test_the_card_counts_the_tiers_and_errors_in_the_files(own):
    candidates = {
        (pair.reference, getattr(pair, side)): (pair.provenance[f"{side}_tier"], scores)
        for pairs in read_pair_dataset(own).splits.values()
        for pair in pairs
        for side, scores in (("accepted", pair.accepted_scores), ("rejected", pair.rejected_scores))
    }.values()
    card = (own / "README.md").read_text()
    tiers = {name: int(row[1]) for name, row in table_rows(card, "Tiers").items()}
    assert tiers == Counter(tier for tier, _ in candidates)
    share = sum(s["false_finding"] for _, s in candidates) / sum(
        sum(s.values()) for _, s in candidates
    )
    assert table_rows(card, "Mix of errors")["false_finding"][2] == f"{share:.1%}"


def test_each_pair_names_its_region_and_the_card_counts_them(own):
    splits = read_pair_dataset(own).splits
    folders = {case.reference: case.folder for case in (*corpus_cases(), *corpus_cases(True))}
    for pair in splits["train"]:
        if pair.provenance["source"] == "written":
            assert pair.provenance["region"] == folders[pair.reference]
    counts = [Counter(pair.provenance["region"] for pair in pairs) for pairs in splits.values()]
    assert table_rows((own / "README.md").read_text(), "Regions") == {
        region: [str(split[region]) for split in counts] for region in REGIONS
    }


def test_the_seed_decides_the_files_in_any_process(own, tmp_path):
    command = [sys.executable, "-m", "refine_metric", "dataset", "-o", tmp_path, "--pairs", "100"]
    subprocess.run(command, check=True)
    assert contents(tmp_path) == contents(own)
    dataset(tmp_path, "--pairs", 100, "--seed", 1)
    assert contents(tmp_path).keys() & contents(own).keys() == {Path("README.md")}


@pytest.mark.parametrize("count", [1, 2, 7])
def test_a_tiny_dataset_has_exactly_the_pairs_asked_for(tmp_path, count):
    dataset(tmp_path, "--pairs", count, "--rubric", "mrscore")
    made = read_pair_dataset(tmp_path)
    assert (made.rubric.name, sum(map(len, made.splits.values()))) == ("mrscore", count)


def test_a_rubric_file_drives_generation(tmp_path, generating, scripted_llm):
    result = dataset(tmp_path / "out", *generating, "--rubric", RUBRIC)
    made = read_pair_dataset(tmp_path / "out")
    assert made.rubric.names == ("hedging", "cites_prior", "no_recommendation")
    assert {name: len(pairs) for name, pairs in made.splits.items()} == {
        "train": 24,
        "validation": 3,
        "test": 3,
    }
    for criterion in made.rubric.criteria:
        assert all(criterion.description in prompt for prompt in scripted_llm.prompts)
    card = (tmp_path / "out/README.md").read_text()
    assert table_rows(card, "Generation")["score"] == ["30", "0", "0", "0"]
    assert "60 usable replies" in result.stderr
    assert "Zebulon" not in card + result.output
    assert scripted_llm.url not in card
    assert "## Regions" not in card


def test_a_shortfall_is_reported(tmp_path, generating, scripted_llm):
    scripted_llm.script = lambda p: Answer(status=400) if "Zebulon0" in p else obedient(p)
    with pytest.warns(UserWarning) as caught:
        dataset(tmp_path / "out", *generating, "--pairs", 99)
    refused, short = (str(warning.message) for warning in caught)
    assert "HTTP 400" in refused
    assert "Zebulon" not in refused
    assert "27 of 99" in short


@pytest.mark.parametrize("interruption", [signal.SIGKILL, signal.SIGINT])
def test_an_interrupted_run_resumes_to_the_same_dataset(
    tmp_path, generating, scripted_llm, interruption
):
    reached = threading.Event()

    def script(prompt):
        if len(scripted_llm.prompts) <= 25:
            return obedient(prompt)
        reached.set()
        return Answer(delay=60)

    scripted_llm.script = script
    command = [sys.executable, "-m", "refine_metric", "dataset", "-o", tmp_path / "out"]
    with subprocess.Popen(
        [*command, *generating, "--concurrency=1"],
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job's is off
    ) as process:
        try:
            assert reached.wait(120)
            process.send_signal(interruption)
            assert process.wait(30)  # well before the pending reply
        finally:
            process.kill()
    scripted_llm.script = obedient
    assert "This run made 35 calls" in dataset(tmp_path / "out", *generating).stderr
    dataset(tmp_path / "whole", *generating)
    assert (tmp_path / "out/README.md").read_text() == (tmp_path / "whole/README.md").read_text()


def test_empty_references_are_listed_or_skipped(tmp_path, generating):
    generating[1].write_text("id,report\n1,Mass.\n2,\n3,Clear.\n")
    with pytest.raises(ValueError, match=r"row 2.*--skip-empty-references"):
        dataset(tmp_path / "out", *generating)
    assert "6 pairs" in dataset(tmp_path / "out", *generating, "--skip-empty-references").stdout


def test_someone_else_s_folder_is_refused_before_any_call(tmp_path, generating, scripted_llm):
    (tmp_path / "README.md").write_text("Mine.")
    with pytest.raises(ValueError, match="another folder"):
        dataset(tmp_path, *generating)
    assert not scripted_llm.requests
    assert (tmp_path / "README.md").read_text() == "Mine."


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--references", "x.csv"], "needs --endpoint and --llm"),
        (["--rubric", RUBRIC], "add --references"),
        (["--validation", 0.5, "--test", 0.5], "less than 1"),
    ],
)
def test_a_mistake_says_what_to_do_and_writes_nothing(tmp_path, flags, message):
    with pytest.raises(ValueError, match=message):
        dataset(tmp_path / "out", *flags)
    assert not (tmp_path / "out").exists()

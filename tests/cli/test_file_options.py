import pytest

from refine_metric.files import FileWarning
from tests.support.interface import commands
from tests.support.ran_commands import run

READ_NO_TABLE = {"", "publish", "register"}
READERS = {
    "score": ["FILE"],
    "compare": ["FILE", "--references", "FILE"],
    "agreement": ["FILE"],
    "findings": ["FILE"],
    "labels": ["FILE"],
    "tune-prompts": ["FILE", "--output", "p.yaml"],
    "dataset": ["--references", "FILE", "--output", "pairs"],
    "train": ["FILE", "--output", "model"],
    "leaderboard": ["--references", "FILE"],
}


@pytest.fixture
def llm(scripted_llm):
    return "--endpoint", scripted_llm.url, "--llm", scripted_llm.llm


def test_every_command_that_reads_a_file_is_tried_here():
    assert commands().keys() - READ_NO_TABLE == READERS.keys()


@pytest.mark.parametrize("command", READERS)
def test_a_command_passes_its_flags_to_the_reader(tmp_path, monkeypatch, llm, command):
    monkeypatch.chdir(tmp_path)
    content = 'id,report,split\n胸部、1,"Clear.,train\n'
    (tmp_path / "FILE").write_bytes(content.encode("shift_jis"))
    flags = "--encoding", "shift_jis", "--no-quotes", "--split", "dev"
    with pytest.raises(ValueError, match=r"no split 'dev'. Its splits: train"):
        run(
            command,
            *READERS[command],
            *flags,
            *(llm if command in ("tune-prompts", "dataset") else ()),
        )


@pytest.mark.parametrize(
    "arguments",
    [
        ["score", "a.csv", "--config", "ran", "--output"],
        ["score", "a.csv", "--config", "ran", "--html"],
        ["compare", "a.csv", "--references", "a.csv", "--config", "ran", "--output"],
        ["labels", "a.csv", "--output"],
        ["tune-prompts", "a.csv", "--output"],
    ],
    ids=lambda arguments: arguments[0] + arguments[-1],
)
def test_no_output_replaces_the_resume_file(tmp_path, monkeypatch, llm, arguments):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=r"would overwrite"):
        run(*arguments, "kept.json", "--resume", tmp_path / "kept.json", *llm)


def test_compare_gives_the_readers_warnings(tmp_path):
    (system := tmp_path / "a.csv").write_bytes("id,report\n1,Angle of 30°.\n".encode("cp1252"))
    (references := tmp_path / "r.csv").write_text("id,findings,impression\n1,,\n")
    # The empty reference stops it before a model loads.
    with pytest.warns(FileWarning) as seen, pytest.raises(ValueError, match="reference is empty"):
        run("compare", system, "--references", references)
    assert [str(one.message).startswith(str(system)) for one in seen] == [True, False]

import io
import sys
import warnings
from pathlib import Path

import pytest

from refine_metric.cli.main import main
from refine_metric.scoring.model_source import ModelSource

ID = "胸部1"


@pytest.fixture
def command(monkeypatch, tmp_path, errors):
    """Run ``main`` here, with the session's model, and return its exit status."""
    model = errors.model
    monkeypatch.setattr(ModelSource, "model", property(lambda _: model))
    monkeypatch.setattr(warnings, "formatwarning", warnings.formatwarning)  # main replaces it
    monkeypatch.chdir(tmp_path)
    Path(f"{ID}.csv").write_text(f"id,pred,gt\n{ID},Mass ≥ 3 cm.,Clear lungs.\n", encoding="utf-8")

    def run(stdout, *arguments):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
            patch.setattr(sys, "argv", ["refine-metric", *arguments])
            patch.setattr(sys, "stdout", stdout)
            main()
        return stopped.value.code

    return run


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["score", "--explain"], ID.encode("unicode_escape")),
        (["labels", "--text-column", "pred"], ID.encode()),
    ],
    ids=["escaped to be read", "utf-8 as data"],
)
def test_a_windows_1252_stdout(command, arguments, expected):
    stdout = io.TextIOWrapper(io.BytesIO(), "cp1252")
    assert command(stdout, *arguments, f"{ID}.csv") == 0
    assert expected in stdout.buffer.getvalue()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_stdout_gets_one_line(command, capsys):
    with Path("/dev/full").open("w") as full:  # closing it would raise, if anything were left
        assert command(full, "labels", f"{ID}.csv", "--text-column", "pred") == 1
    assert (
        capsys.readouterr().err.splitlines()[-1].startswith("error: Cannot write standard output")
    )

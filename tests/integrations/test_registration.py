import json
import os
import subprocess
import sys
from pathlib import Path

import evaluate
import pytest
from typer.testing import CliRunner

from refine_metric.cli.main import app
from tests.support.sample_rows import PREDICTIONS, REFERENCES, assert_same_scores

HUB_CARD = Path(__file__).parents[2] / "hub_card" / "refine.py"
USER_SCRIPT = """
import json, sys
import evaluate

predictions, references, hub_card = json.load(sys.stdin)
refine = evaluate.load("refine", "clinical", batch_size=2)
assert "peft" not in sys.modules, "the model loaded before compute"
assert type(evaluate.load(hub_card)) is type(refine)
print(json.dumps(refine.compute(predictions=predictions, references=references)))
"""


@pytest.fixture
def modules(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_MODULES_CACHE", tmp_path / "modules")
    monkeypatch.setattr(sys, "path", list(sys.path))  # evaluate appends its cache
    return tmp_path / "modules"


def register(*arguments):
    return CliRunner().invoke(app, ["register", *arguments], catch_exceptions=False).stdout


def test_the_literal_call_works_offline_from_another_folder(modules, tmp_path, clinical):
    register()
    run = subprocess.run(
        [sys.executable, "-c", USER_SCRIPT],
        input=json.dumps([PREDICTIONS, REFERENCES, str(HUB_CARD)]),
        cwd=tmp_path,
        env={
            **os.environ,
            "HF_MODULES_CACHE": str(modules),
            "HF_METRICS_CACHE": str(tmp_path / "metrics"),
        },
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    assert_same_scores(json.loads(run.stdout), clinical.score(PREDICTIONS, REFERENCES).to_dict())
    assert not (tmp_path / "metrics").exists()


def test_registering_again_mends_the_cache(modules):
    register()
    [script] = modules.rglob("refine.py")
    whole, home = script.read_text(), script.parents[1]
    script.write_text("")
    (home / ("0" * 64)).mkdir()
    assert str(script) in register()
    assert list(home.iterdir()) == [script.parent]
    assert script.read_text() == whole


def test_remove_undoes_it(modules):
    register()
    assert "Removed" in register("--remove")
    assert not list(modules.rglob("refine.py"))
    assert "not registered" in register("--remove")


def test_a_cache_that_cannot_be_written_names_the_ways_out(modules):
    modules.touch()
    with pytest.raises(OSError, match=r"HF_MODULES_CACHE.*refine_metric\.load"):
        register()


def test_the_install_hint_is_not_a_name_on_pypi():
    [(_, library, hint, _)] = evaluate.loading.get_imports(str(HUB_CARD))
    assert library == "refine_metric"
    assert "/" in hint

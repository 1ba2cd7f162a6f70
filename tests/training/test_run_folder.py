import json
from dataclasses import replace

import pytest

from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import RunFolder

RECIPE = Recipe(backbone="org/name")


@pytest.fixture
def stopped(tmp_path):
    """A run that saved step 9, and was killed while saving step 10."""
    run = RunFolder(tmp_path, RECIPE, ["Secret report."])
    run.begin()
    for step in (8, 9, 10):
        (run.state / f"checkpoint-{step}").mkdir()
        if step < 10:
            run.keep_only(step)
    return run


def test_a_half_written_step_is_passed_over(stopped):
    again = RunFolder(stopped.output, replace(RECIPE, save_steps=3), ["Secret report."])
    assert again.last_step().name == "checkpoint-9"
    assert not (again.state / "checkpoint-8").exists()
    assert "Secret" not in (again.state / "run.json").read_text()


def test_another_run_does_not_resume_it(stopped):
    with pytest.raises(ValueError, match="differs in data, seed"):
        RunFolder(stopped.output, replace(RECIPE, seed=1), ["Other."])


def test_newer_state_is_refused(stopped):
    (stopped.state / "run.json").write_text(json.dumps({"format_version": 2}))
    with pytest.raises(ValueError, match="another release"):
        RunFolder(stopped.output, RECIPE, ["Secret report."])


@pytest.mark.parametrize("name", ["refine_config.json", "notes.txt", "resume/cv.pdf"])
def test_nothing_is_overwritten(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).touch()
    with pytest.raises(FileExistsError, match="another --output"):
        RunFolder(tmp_path, RECIPE, [])
    with pytest.raises(FileExistsError, match="is a file"):
        RunFolder(tmp_path / name, RECIPE, [])

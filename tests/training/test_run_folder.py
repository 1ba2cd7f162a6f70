import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from refine_metric.training.recipe import Recipe
from refine_metric.training.run_folder import RunFolder

RECIPE = Recipe(backbone="org/name")
SAVED_STEP = Path(__file__).parents[1] / "fixtures/run_v1/stopped/resume/checkpoint-2"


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


def test_a_second_run_is_kept_out_while_the_first_lasts(tmp_path):
    first, second = (RunFolder(tmp_path / "model", RECIPE, []) for _ in range(2))
    with first.held():
        for run in (second, RunFolder(first.output, RECIPE, [])):
            with pytest.raises(FileExistsError, match="Another run is training"), run.held():
                pass
    assert not list(tmp_path.iterdir())
    with second.held():
        second.begin()


@pytest.mark.parametrize(
    "name", ["optimizer.pt", "rng_state.pth", "trained.safetensors", "trainer_state.json"]
)
def test_a_truncated_file_is_named_and_left_alone(stopped, name):
    step = shutil.copytree(SAVED_STEP, stopped.last_step(), dirs_exist_ok=True)
    with stopped.held():
        cut = (step / name).read_bytes()[:-20]
        (step / name).write_bytes(cut)
    with pytest.raises(ValueError, match=f"{name} is damaged or cut short"), stopped.held():
        pass
    assert (step / name).read_bytes() == cut

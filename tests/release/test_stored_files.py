"""Files that release 0.1.0 wrote. ``tests/fixtures/README.md`` lists the other formats' tests."""

import csv
import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.torch import load_file

from refine_metric import Result
from refine_metric.files import read_pairs
from tests.support.frozen import assert_holds
from tests.support.ran_commands import endpoint, run

pytestmark = pytest.mark.filterwarnings("ignore:.*(out_of_scope|independent reports)")

REPORTS = "outputs_v1/predictions.jsonl", "outputs_v1/references.jsonl"
MODEL = "--model", "finding_v1/model"
FEW = "--resamples", 200


def stored(name):
    return json.loads(Path("outputs_v1", name).read_bytes())


def printed(*command):
    return json.loads(run(*command, "--json").stdout)


def test_label_files_give_the_same_score():
    files = "outputs_v1/predicted_labels.csv", "outputs_v1/reference_labels.csv"
    assert_holds(printed("score", *files, "--config", "ran"), stored("label_score.json"))


def test_labels_are_written_in_the_same_layout(tmp_path):
    run("labels", REPORTS[1], "--sentences", "--output", tmp_path / "now.csv", *MODEL)
    assert (tmp_path / "now.csv").read_text() == Path("outputs_v1/reference_labels.csv").read_text()


def test_an_llm_is_not_asked_again_what_a_resume_file_holds(scripted_llm, tmp_path):
    answers = shutil.copy("outputs_v1/answers.jsonl", tmp_path)
    options = "--config", "ran", "--explain", "--resume", answers, *endpoint(scripted_llm)
    assert_holds(printed("score", *REPORTS, *options), stored("llm_score.json"))
    assert not scripted_llm.requests


def test_scored_rows_open_as_pairs_and_keep_their_columns(tmp_path):
    then, now = Path("outputs_v1/rows.csv"), tmp_path / "rows.csv"
    assert read_pairs(then).predictions == read_pairs(*REPORTS).predictions
    run("score", then, "--output", now, *MODEL)

    def cells(path):
        rows = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
        return [
            {k: float(v) if v.lstrip("-")[:1].isdigit() else v for k, v in r.items()} for r in rows
        ]

    assert_holds(cells(now), cells(then))


def test_a_comparison_keeps_its_keys_and_figures():
    now = printed("compare", REPORTS[0], "-r", REPORTS[1], "--config", "ran", *FEW, *MODEL)
    assert_holds(now, stored("comparison.json"))


def test_an_agreement_keeps_its_keys_and_figures():
    now = printed(
        "agreement", "outputs_v1/ratings.jsonl", "--errors-column", "errors", *FEW, *MODEL
    )
    assert_holds(now, stored("agreement.json"))


def test_a_pickled_scorer_gives_the_result_that_was_pickled_with_it():
    scorer, then = pickle.loads(Path("outputs_v1/scorer_and_result.pickle").read_bytes())
    pairs = read_pairs(*REPORTS)
    now = scorer.score(pairs.predictions[3:4], pairs.references[3:4], explain=True)
    assert isinstance(then, Result)
    assert_holds(now.to_dict(), then.to_dict())


@pytest.mark.skipif(np.__version__.startswith("1."), reason="NumPy 2 pickled its random state")
def test_a_stopped_run_resumes_from_its_recipe_to_the_same_weights(tmp_path):
    output = shutil.copytree("run_v1/stopped", tmp_path / "run")
    resumed = run("train", "run_v1/pairs", "--recipe", "run_v1/recipe.yaml", "--output", output)
    assert "Resuming from" in resumed.stderr
    now, then = (
        load_file(output / "head.safetensors"),
        load_file("run_v1/finished_head.safetensors"),
    )
    assert_holds(*({name: w.tolist() for name, w in head.items()} for head in (now, then)))

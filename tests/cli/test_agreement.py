import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from refine_metric.cli.main import app
from refine_metric.rubrics import ERROR_CRITERIA

RATINGS = Path(__file__).parents[2] / "examples" / "ratings.csv"


def agreement(*arguments):
    command = ["agreement", str(RATINGS), "--resamples", "50", *map(str, arguments)]
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


def test_ratings_are_set_against_clinical(tmp_path):
    shown = agreement("--against", "bleu", "--cluster-column", "patient", "-o", tmp_path / "a.json")
    found = json.loads((tmp_path / "a.json").read_text())
    assert (found["kind"], found["rows"], found["clusters"]) == ("rating", 36, 16)
    assert tuple(found["criteria"]) == ERROR_CRITERIA
    ours, bleu = found["correlations"]["kendall"], found["against"]["bleu"]
    assert 0 < ours["interval"][0] < ours["value"]
    gap = ours["value"] - bleu["correlations"]["kendall"]["value"]
    assert bleu["differences"]["kendall"]["value"] == pytest.approx(gap)
    assert "ReFINE (clinical)" in shown
    assert "Balanced accuracy" in shown


def test_counts_are_set_against_errors_and_agreement_is_positive():
    found = json.loads(agreement("--errors-column", "omitted_finding", "--json"))
    assert "rubric:errors" in found["signature"]
    assert found["correlations"]["pearson"]["value"] > 0


def test_a_chosen_config_is_kept():
    assert "| ReFINE (MRScore criteria) |" in agreement("--config", "mrscore", "--markdown")


def test_ran_is_refused():
    with pytest.raises(ValueError, match="whole corpus"):
        agreement("--config", "ran")

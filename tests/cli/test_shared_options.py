import inspect
from dataclasses import fields

import pytest
import typer
from typer.testing import CliRunner

from refine_metric.cli.shared_options import build_scorer, with_scorer
from refine_metric.scorer import Scorer
from refine_metric.scoring.options import LABELS_ONLY, Options


def scorer_of(*arguments, **settings):
    made = []
    app = typer.Typer()

    @app.command()
    @with_scorer(**settings)
    def command(scorer: Scorer) -> None:
        made.append(scorer)

    CliRunner().invoke(app, list(arguments), catch_exceptions=False)
    return made[0] if made else None


def test_every_option_of_the_scorer_has_a_flag():
    offered = {*inspect.signature(build_scorer).parameters, "weights"}
    assert {field.name for field in fields(Options)} <= offered


def test_flags_become_options():
    weights = ("--weight", "false_finding=2", "--weight", "wrong_location = 0.5,wrong_severity=0")
    scorer = scorer_of(*weights, "--no-progress", "--batch-size", "4", config="clinical")
    factors = {"false_finding": 2, "wrong_location": 0.5, "wrong_severity": 0}
    assert scorer.config == "clinical"
    assert scorer.options == Options(weights=factors, progress=False, batch_size=4)


@pytest.mark.parametrize(
    ("typed", "meant"), [("negative", "negative"), ("Edema=negative", {"Edema": "negative"})]
)
def test_one_policy_for_hedges_or_one_a_label(typed, meant):
    assert scorer_of("--config", "ran", "--uncertain", typed).options.uncertain == meant


def test_a_command_can_leave_flags_out():
    assert scorer_of("--zero-division", "0", "--config", "ran", without=LABELS_ONLY) is None


@pytest.mark.parametrize(
    ("weight", "message"),
    [
        ("false_finding", "false_finding=2"),
        ("false_finding=much", "needs a number"),
        ("false_finding=1,false_finding=2", "twice"),
        ("typo=2", "Valid criteria"),
    ],
)
def test_a_mistyped_weight(weight, message):
    with pytest.raises(ValueError, match=message):
        scorer_of("--weight", weight)

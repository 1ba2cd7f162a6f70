"""The finding model's head, trained on pairs and tuned to ratings, through the command."""

import csv
import itertools
import json

import pytest
from typer.testing import CliRunner

from refine_metric import Scorer
from refine_metric.cli.main import app
from refine_metric.models.checkpoint import ADAPTER, BUNDLED
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS, load_rubric
from refine_metric.synthetic.pair_dataset import Pair, PairDataset, write_pair_dataset
from tests.support.pair_training import example_pairs

FAST = ("--max-steps", 60, "--learning-rate", 0.05)
SEED_THAT_HOLDS_OUT_A = 4
SIDE = ["Small right pleural effusion."], ["Small left pleural effusion."]


def cases():
    """A reference, a copy with the wrong side, and a copy with a false finding."""
    for size, finding, (side, other) in itertools.product(
        ["Small", "Moderate", "Large"],
        ["pleural effusion", "pneumothorax"],
        itertools.permutations(["left", "right"]),
    ):
        reference = f"{size} {side} {finding}."
        yield reference, f"{size} {other} {finding}.", f"{reference} There is pulmonary edema."


def train(data, output, *options):
    arguments = [*map(str, ["train", data, "--output", output, *options])]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def write_table(path, header, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([["reference", "prediction", *header], *rows])
    return path


def rated(path, header, right, side, false):
    rows = [
        [reference, prediction, *verdict]
        for reference, *copies in cases()
        for prediction, verdict in zip([reference, *copies], [right, side, false], strict=True)
    ]
    return write_table(path, header, rows)


def held_out(printed):
    figures = json.loads(printed)["held_out"]["validation"]
    return figures["before"], figures["after"]


def test_pairs_reprice_the_head_and_leave_the_rest(tmp_path, mrscore):
    clean = dict.fromkeys(ERROR_CRITERIA, 0.0)
    pairs = [Pair(r, r, side, clean, clean | {"wrong_location": -3.0}) for r, side, _ in cases()]
    write_pair_dataset(tmp_path / "pairs", PairDataset(load_rubric("errors"), {"train": pairs}))
    model = tmp_path / "model"
    before, after = held_out(
        train(tmp_path / "pairs", model, "--architecture", "finding", "--json", *FAST)
    )
    assert after["wrong_location"]["mean_error"] < before["wrong_location"]["mean_error"] / 2
    assert Scorer(model=model).score(*SIDE).total == pytest.approx(-3, abs=0.7)
    assert Scorer(model=model).score(SIDE[1], SIDE[1]).total == 0
    assert Scorer("mrscore", model=model).score(*SIDE).total == mrscore.score(*SIDE).total
    assert (model / ADAPTER).read_bytes() == (BUNDLED / ADAPTER).read_bytes()


def test_pairs_on_the_points_scale(tmp_path):
    lenient = MRSCORE_POINTS | {"lesion_description": 19.0}
    pairs = [Pair(r, r, side, MRSCORE_POINTS, lenient) for r, side, _ in cases()]
    write_pair_dataset(tmp_path / "pairs", PairDataset(load_rubric("mrscore"), {"train": pairs}))
    options = ["--architecture", "finding", "--json", *FAST]
    before, after = held_out(train(tmp_path / "pairs", tmp_path / "model", *options))
    assert after["total"]["mean_error"] < before["total"]["mean_error"] / 2


def test_new_criteria_need_a_pair_model(tmp_path):
    write_pair_dataset(tmp_path / "pairs", example_pairs())
    with pytest.raises(ValueError, match=r"cannot learn 'hedging'.*'pair' model"):
        train(tmp_path / "pairs", tmp_path / "model", "--architecture", "finding")


def test_counts_set_the_prices(tmp_path):
    table = rated(tmp_path / "counts.csv", ["errors", "attribute"], [0, 0], [2, 2], [1, 0])
    group = "wrong_location+wrong_severity"
    printed = train(table, tmp_path / "model", "--criterion", f"{group}=attribute", "--json", *FAST)
    before, after = held_out(printed)
    assert (json.loads(printed)["trained_on"], after["total"]["rows"]) == (30, 6)
    assert after[group]["mean_error"] < before[group]["mean_error"] / 2
    assert Scorer(model=tmp_path / "model").score(*SIDE).total == pytest.approx(-2, abs=0.4)


@pytest.mark.parametrize(("side", "false"), [(10, 80), (80, 10)])
def test_ratings_in_any_unit_decide_which_error_is_worse(tmp_path, side, false):
    table = rated(tmp_path / "ratings.csv", ["rating"], [100], [side], [false])
    printed = train(table, tmp_path / "model", *FAST)
    assert "Kendall's tau, before" in printed
    reference, *copies = next(cases())
    tuned = Scorer("clinical", model=tmp_path / "model").score(copies, [reference] * 2)
    wrong_side, false_finding = tuned.per_report["total"]
    assert (wrong_side < false_finding) == (side < false)
    assert "effusion" not in (tmp_path / "model" / "training.json").read_text()


def test_a_model_that_got_worse_on_held_out_clusters_is_warned_of(tmp_path):
    # The two raters disagree, so whichever is held out is served worse by tuning to the other.
    rows = [
        [reference, text, count, rater]
        for rater, counts in {"a": (3, 0), "b": (0, 3)}.items()
        for reference, *copies in cases()
        for text, count in zip(copies, counts, strict=True)
    ]
    table = write_table(tmp_path / "counts.csv", ["errors", "rater"], rows)
    first = tmp_path / "first"
    train(write_table(tmp_path / "a.csv", ["errors", "rater"], rows[:24]), first, *FAST)
    options = [
        "--cluster-column",
        "rater",
        "--model",
        first,
        "--seed",
        SEED_THAT_HOLDS_OUT_A,
        *FAST,
    ]
    with pytest.warns(UserWarning, match="tau fell"):
        train(table, tmp_path / "model", *options)


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([["A.", "B.", 1], ["A.", "C.", 2]], [], "same reference"),
        ([[text, "B.", 1] for text in "ABC"], [], "rated alike"),
        ([["A.", "B.", 1]], ["--backbone", "org/name"], "needs a pair dataset"),
        ([["A.", "B.", 1]], ["--rating-column", "rating", "--rubric", "errors"], "Drop one"),
    ],
)
def test_a_table_that_cannot_be_tuned_on_says_why(tmp_path, rows, options, message):
    with pytest.raises(ValueError, match=message):
        train(write_table(tmp_path / "t.csv", ["rating"], rows), tmp_path / "model", *options)
    assert not (tmp_path / "model").exists()

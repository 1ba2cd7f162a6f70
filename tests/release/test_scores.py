"""Release 0.1.0's checkpoint still gives the scores that release 0.1.0's code gave."""

import copy
import json
from pathlib import Path

import pytest

from refine_metric import Scorer
from tests.support.frozen import assert_holds

FROZEN = Path(__file__).parents[1] / "fixtures" / "finding_v1"
PAIRS = [json.loads(line) for line in (FROZEN / "pairs.jsonl").read_text().splitlines()]
CASES = ("errors", "clinical", "mrscore", "ran", "clinical-weighted", "ran-strict")


def in_fixed_order(explanations):
    """Penalties that tie may come in either order."""
    keys = ("criterion", "reason", "prediction_span", "reference_span")
    return [sorted(row, key=lambda one: [str(one[key]) for key in keys]) for row in explanations]


@pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")
@pytest.mark.parametrize("case", CASES)
def test_the_format_1_checkpoint_gives_the_frozen_result(case):
    then = json.loads((FROZEN / "scores" / f"{case}.json").read_bytes())
    scorer = Scorer(then.pop("config"), model=FROZEN / "model", device="cpu", **then.pop("options"))
    columns = ([pair[side] for pair in PAIRS] for side in ("prediction", "reference"))
    now = copy.copy(scorer).score(*columns, explain=True).to_dict()  # copies share one model
    assert list(now["sub_scores"]) == list(then["sub_scores"])
    for result in (now, then):
        result["explanations"] = in_fixed_order(result["explanations"])
    assert_holds(now, then)

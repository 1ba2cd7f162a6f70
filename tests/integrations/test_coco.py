import pytest

from refine_metric.integrations.coco import RefineScorer
from tests.support.sample_rows import LEFT, PREDICTIONS, REFERENCES

pytestmark = pytest.mark.usefixtures("loads")


def test_totals_come_in_the_order_of_gts_with_their_mean(expected):
    gts = {f"study {row}": [REFERENCES[row]] for row in (2, 0, 3, 1)}
    res = {f"study {row}": [text] for row, text in enumerate(PREDICTIONS)}
    mean, each = RefineScorer().compute_score(gts, res, verbose=0)
    assert each == pytest.approx([expected["total"][row] for row in (2, 0, 3, 1)], abs=1e-4)
    assert mean == pytest.approx(sum(each) / 4)


def test_r2gens_lower_case_tokens_are_read():
    gts = {0: ["the heart is normal . small left pleural effusion ."]}
    assert RefineScorer().compute_score(gts, {0: [LEFT]})[0] > 0.9


def test_an_empty_reference_is_refused_unless_it_is_skipped():
    gts, res = {0: [""], 1: [LEFT]}, {0: [LEFT], 1: [LEFT]}
    with pytest.raises(ValueError, match="empty in row 0"):
        RefineScorer().compute_score(gts, res)
    mean, each = RefineScorer(skip_empty_references=True).compute_score(gts, res)
    assert each == [None, mean]


@pytest.mark.parametrize(
    ("res", "message"),
    [
        ({"0": [LEFT]}, "same ids. Only in gts: 1. Only in res: 1"),
        ({0: [LEFT, LEFT]}, "row 0 holds 2 reports"),
        ({0: []}, "row 0 holds 0 reports"),
        ({0: [{"caption": LEFT}]}, "row 0 is of type dict"),
        ([LEFT], "must be dictionaries"),
    ],
)
def test_mistakes_are_named(res, message):
    with pytest.raises((TypeError, ValueError), match=message):
        RefineScorer().compute_score({0: [LEFT]}, res)

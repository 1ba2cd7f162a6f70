import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from refine_metric.analysis.by_finding import RATES, Outcome, finding_rows, outcomes_of
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.ranking import Sample
from tests.support.marked_reports import released_schema, report

LEFT, RIGHT = "Left [effusion|effusion,left].", "Right [effusion|effusion,right]."
CLEAR, HEART = "The lungs are clear.", "[Cardiomegaly|cardiomegaly]."


def rows_of(outcomes, clusters=None):
    every = np.ones(len(outcomes), dtype=bool)
    rows = finding_rows(outcomes, Sample(every, every, clusters, Resampling()))
    return {row.finding: row.to_dict() for row in rows}


def table(*pairs, schema=None):
    return rows_of(
        [
            outcomes_of(report(ours, schema=schema), [report(one, schema=schema) for one in theirs])
            for ours, *theirs in pairs
        ]
    )


@pytest.mark.parametrize("schema", [None, released_schema()], ids=["corpus", "released"])
def test_each_finding_is_counted_by_what_became_of_it(schema):
    small, large = "Small [effusion|effusion,mild].", "Large [effusion|effusion,severe]."
    pairs = (LEFT, LEFT), (LEFT, RIGHT), (small, large), (CLEAR, LEFT), (LEFT, HEART), (LEFT, CLEAR)
    effusion, heart = table(*pairs, schema=schema).values()
    assert [effusion[key] for key in ("support", "predicted", "matched")] == [4, 5, 3]
    assert [effusion[key] for key in RATES] == pytest.approx([3 / 5, 3 / 4, 1 / 3, 1 / 3])
    assert [heart[key] for key in ("finding", *RATES)] == ["cardiomegaly", None, 0, None, None]


def test_a_hedge_finds_a_finding_but_a_vaguer_name_does_not():
    hedged = table(("Possible left [effusion|effusion,maybe,left].", LEFT))
    assert hedged["pleural effusion"]["recall"] == 1
    vague = table(("[Opacity|opacity,lung].", "[Pneumonia|pneumonia]."))
    assert [(row["precision"], row["recall"]) for row in vague.values()] == [(None, 0), (1, None)]


def test_the_parts_of_an_organ_share_a_row_and_organs_do_not():
    head, tail, liver = (
        f"A [cyst|cyst,{site}]." for site in ("pancreatic_head", "pancreatic_tail", "liver")
    )
    found = table((head, tail), (head, head), (liver, head))
    assert list(found) == ["cyst (pancreas)", "cyst (liver)"]
    assert [found["cyst (pancreas)"][key] for key in RATES[:3]] == pytest.approx([1, 2 / 3, 0.5])


def test_only_the_nearest_reference_counts_and_what_has_gone_does_not():
    assert list(table((LEFT, HEART, LEFT))) == ["pleural effusion"]
    assert table((CLEAR, "The [effusion|effusion,no,gone] has resolved."), (LEFT,)) == {}


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_the_interval_is_wilsons_and_copies_in_a_cluster_do_not_narrow_it(found):
    outcomes = [[Outcome("mass", support=1, found=one)] for one in found]
    expected = stats.binomtest(sum(found), len(found)).proportion_ci(method="wilson")
    assert rows_of(outcomes)["mass"]["recall_interval"] == pytest.approx(list(expected))
    copied = rows_of(outcomes * 3, list(range(len(found))) * 3)
    assert copied["mass"]["recall_interval"] == pytest.approx(list(expected))

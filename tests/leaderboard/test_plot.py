from hypothesis import given
from hypothesis import strategies as st

from refine_metric.analysis.intervals import Estimate
from refine_metric.files.review_page import figure
from refine_metric.leaderboard.plot import Axis


def test_ticks_are_round_and_positions_are_in_proportion():
    axis = Axis.around([Estimate(0.9, 0.8, 0.99), Estimate(-0.4), Estimate(None)])
    assert (axis.ticks, axis.places) == ([0, 0.5, 1], 1)
    assert [axis.percent(value) for value in (-0.4, 0.295, 0.99)] == [2.83, 50, 97.17]


@given(st.lists(st.none() | st.floats(-1e4, 1e4), max_size=5))
def test_any_totals_fit_on_an_axis_with_a_few_distinct_labels(values):
    axis = Axis.around(map(Estimate, values))
    assert all(0 <= axis.percent(value) <= 100 for value in values if value is not None)
    assert 2 <= len({figure(tick, axis.places) for tick in axis.ticks}) == len(axis.ticks) <= 6

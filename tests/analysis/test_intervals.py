import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from refine_metric.analysis.intervals import Estimate, Resampling, bootstrap_columns, bootstrap_sums

VALUES = np.random.default_rng(1).exponential(size=60)


def mean_of_sums(sums):
    return sums[..., :1] / sums[..., 1:]


@pytest.mark.parametrize("level", [0.8, 0.95])
def test_an_interval_agrees_with_scipy(level):
    counts = np.column_stack([VALUES, np.ones(60)])
    [ours] = bootstrap_sums(mean_of_sums, counts, Resampling(20_000, level)).estimates()
    theirs = stats.bootstrap(
        [VALUES], np.mean, method="percentile", confidence_level=level, n_resamples=20_000, rng=5
    )
    assert ours.value == pytest.approx(VALUES.mean())
    assert ours.interval == pytest.approx(list(theirs.confidence_interval), abs=0.01)


def test_both_bootstraps_make_the_same_draws():
    by_sums = bootstrap_sums(mean_of_sums, np.column_stack([VALUES, np.ones(60)]), Resampling(50))
    by_rows = bootstrap_columns(np.mean, [VALUES], None, Resampling(50))
    assert by_rows.resampled == pytest.approx(by_sums.resampled)


def test_copies_within_a_cluster_do_not_narrow_the_interval():
    copies, patients = np.repeat(VALUES, 4), np.repeat(np.arange(60), 4).tolist()
    alone, clustered, naive = (
        bootstrap_columns(np.mean, [values], clusters, Resampling(300)).estimates()[0]
        for values, clusters in ((VALUES, None), (copies, patients), (copies, None))
    )
    assert clustered.interval == pytest.approx(alone.interval)
    assert naive.high - naive.low < 0.7 * (alone.high - alone.low)


@given(st.integers(1, 30_000), st.integers(1, 200))
def test_every_resample_draws_as_many_units_as_there_are(units, resamples):
    sizes = np.concatenate([batch.sum(axis=1) for batch in Resampling(resamples).draws(units)])
    assert sizes.tolist() == [units] * resamples


def test_one_unit_gives_no_interval_and_no_test():
    bootstrap = bootstrap_columns(np.mean, [np.array([1.0, 3.0])], ["p", "p"], Resampling(10))
    assert (bootstrap.estimates(), bootstrap.p_values()) == ([Estimate(2.0)], [None])


def test_the_paired_test_sees_a_small_steady_gap_and_no_gap():
    a, b = (bootstrap_columns(np.mean, [v], None, Resampling(199)) for v in (VALUES, VALUES + 0.01))
    assert ((a - b).p_values(), (a - a).p_values()) == ([0.01], [1.0])


def test_text_has_no_negative_zero_and_names_what_is_undefined():
    assert Estimate(-1e-9, -0.5, 0.25).text(2) == "0.00 [-0.50, 0.25]"
    assert (Estimate(1.0).text(1), Estimate(None).text()) == ("1.0", "n/a")


@pytest.mark.parametrize("setting", [{"resamples": 0}, {"confidence": 95}, {"seed": -1}])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        Resampling(**setting)


def test_one_unit_has_no_interval():
    [estimate] = bootstrap_sums(mean_of_sums, np.array([[3.0, 2.0]]), Resampling(50)).estimates()
    assert estimate == Estimate(1.5)

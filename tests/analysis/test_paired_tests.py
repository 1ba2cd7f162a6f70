from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.paired_tests import holm, permutation_ps


def first(sums):
    return sums[..., 0]


def p_of(a, b, resamples=10_000):
    columns = [np.array(values, float)[:, None] for values in (a, b)]
    return permutation_ps(first, columns, [(0, 1)], Resampling(resamples))[0]


def scipy_p(a, b):
    return stats.permutation_test(
        (a, b),
        lambda x, y, axis: (x - y).sum(axis),
        permutation_type="samples",
        n_resamples=20_000,
        rng=3,
    ).pvalue


@given(st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=2, max_size=8))
def test_a_small_test_is_exact_and_equals_scipy(pairs):
    a, b = np.array(pairs, float).T
    assert p_of(a / 10, b / 10) == pytest.approx(scipy_p(a, b))


def test_a_large_test_agrees_with_scipy():
    a, b = np.random.default_rng(0).normal(size=(2, 80))
    assert p_of(a, b + 0.1) == pytest.approx(scipy_p(a, b + 0.1), abs=0.02)


def test_identical_systems_get_one_and_p_is_never_zero():
    values = np.random.default_rng(0).normal(size=200)
    assert p_of(values, values) == 1
    assert p_of(values, values + 1, resamples=999) == 0.001


def test_a_pairs_p_does_not_depend_on_the_other_systems():
    systems = list(np.random.default_rng(0).normal(size=(5, 60, 1)))
    systems.append(np.vstack([systems[0][:3] + 1, systems[0][3:]]))  # few enough to be exact
    pairs = list(combinations(range(6), 2))
    together = permutation_ps(first, systems, pairs, Resampling(300))
    assert together == [p_of(systems[a][:, 0], systems[b][:, 0], 300) for a, b in pairs]
    assert together[4] == 2 / 2**3


def test_holm_matches_a_worked_example():
    assert holm([0.04, 0.01, 0.03, 0.005, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.025, 0.9])
    assert holm([]) == []


@given(st.lists(st.floats(0, 1), max_size=12))
def test_holm_keeps_the_order_and_lies_between_p_and_bonferroni(ps):
    pairs = sorted(zip(ps, holm(ps), strict=True))
    assert all(p <= adjusted <= min(1, p * len(ps)) for p, adjusted in pairs)
    assert [adjusted for _, adjusted in pairs] == sorted(holm(ps))

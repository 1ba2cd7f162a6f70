import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from refine_metric.analysis import association

TIED = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2, max_size=30)


@given(TIED)
def test_correlations_equal_scipy(pairs):
    x, y = np.array(pairs, float).T
    assume(np.ptp(x) and np.ptp(y))
    theirs = [f(x, y).statistic for f in (stats.kendalltau, stats.spearmanr, stats.pearsonr)]
    assert [f(x, y) for f in association.CORRELATIONS.values()] == pytest.approx(theirs, abs=1e-9)


@given(TIED)
def test_detection_figures_equal_scikit_learn(pairs):
    counts, scores = np.array(pairs, float).T
    present, flagged = counts > 1, scores > 1
    assume(present.any() and not present.all())
    for ours, theirs, given_ in (
        (association.auc, metrics.roc_auc_score, scores),
        (association.balanced_accuracy, metrics.balanced_accuracy_score, flagged),
        (association.kappa, metrics.cohen_kappa_score, flagged),
    ):
        assert ours(present, given_) == pytest.approx(theirs(present, given_), abs=1e-9)


@pytest.mark.filterwarnings("error")
def test_a_constant_column_gives_nan_quietly():
    never, rising = np.zeros(4, bool), np.arange(4.0)
    figures = [f(never * 1.0, rising) for f in association.CORRELATIONS.values()]
    figures += [association.auc(never, rising), association.balanced_accuracy(never, rising > 1)]
    assert np.isnan([*figures, association.kappa(never, never)]).all()

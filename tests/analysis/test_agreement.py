import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from refine_metric import Scorer
from refine_metric.analysis.agreement import agreement_of, measure_agreement
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.ratings import Ratings
from tests.support.sample_rows import LEFT, NORMAL, PNEUMOTHORAX

RNG = np.random.default_rng(0)
COUNTS = RNG.poisson(1, 60).astype(float)
EXPECTED = COUNTS + RNG.normal(0, 0.6, 60)
OMITTED = ("omitted_finding",)


def measured(resamples=100, expected=None, **fields):
    ratings = Ratings([""] * 60, [""] * 60, -COUNTS, "errors", **fields)
    return agreement_of(ratings, -EXPECTED, expected or {}, Resampling(resamples))


def test_the_interval_of_tau_agrees_with_scipy():
    theirs = stats.bootstrap(
        (EXPECTED, COUNTS),
        lambda x, y: stats.kendalltau(x, y).statistic,
        paired=True,
        vectorized=False,
        method="percentile",
        n_resamples=1000,
        rng=1,
    )
    ours = measured(1000).correlations["kendall"]
    assert ours.interval == pytest.approx(list(theirs.confidence_interval), abs=0.02)


def test_a_criterions_figures_are_scikit_learns():
    found = measured(criteria={OMITTED: COUNTS}, expected={OMITTED: EXPECTED})
    present, flagged = COUNTS > 0, EXPECTED >= 0.5
    assert {k: e.value for k, e in found.criteria["omitted_finding"].items()} == pytest.approx(
        {
            "base_rate": present.mean(),
            "auc": metrics.roc_auc_score(present, EXPECTED),
            "balanced_accuracy": metrics.balanced_accuracy_score(present, flagged),
            "kappa": metrics.cohen_kappa_score(present, flagged),
            "kendall": stats.kendalltau(EXPECTED, COUNTS).statistic,
        }
    )


def test_a_criterion_that_raters_never_marked_has_no_auc():
    found = measured(criteria={OMITTED: COUNTS * 0}, expected={OMITTED: EXPECTED}).to_dict()
    assert found["criteria"]["omitted_finding"]["auc"] == {"value": None, "interval": None}


def test_the_paired_test_tells_an_equal_metric_from_a_worse_one():
    with pytest.warns(UserWarning, match="backwards runs against the raters"):
        against = measured(metrics={"same": -3 * EXPECTED, "backwards": EXPECTED}).against
    assert against["same"].p == {"kendall": 1, "spearman": 1, "pearson": 1}
    assert against["backwards"].p["kendall"] < 0.05
    assert against["backwards"].differences["kendall"].low > 0


@pytest.mark.parametrize(
    ("config", "criterion"), [("clinical", "omitted_finding"), ("mrscore", "completeness")]
)
def test_errors_are_found_whatever_the_scale_and_weights(errors, config, criterion):
    scorer = Scorer(config, weights={criterion: 0.01})
    scorer.model = errors.model
    counts = np.array([0.0, 0.0, 1.0])
    pairs = [NORMAL, LEFT, NORMAL], [NORMAL, LEFT, PNEUMOTHORAX]
    ratings = Ratings(*pairs, -counts, "errors", {(criterion,): counts})
    with pytest.warns(UserWarning, match="only 3 independent"):
        found = measure_agreement(scorer, ratings, Resampling(10)).criteria[criterion]
    assert (found["auc"].value, found["kappa"].value) == (1, 1)


def test_equal_ratings_are_refused(errors):
    ratings = Ratings([LEFT, NORMAL], [LEFT, LEFT], np.ones(2), "rating")
    with pytest.raises(ValueError, match="same rating"):
        measure_agreement(errors, ratings, Resampling(10))

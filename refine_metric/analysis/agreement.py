"""How well scores agree with raters."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from refine_metric.analysis.association import CORRELATIONS, auc, balanced_accuracy, kappa, kendall
from refine_metric.analysis.intervals import (
    Bootstrap,
    Estimate,
    Resampling,
    bootstrap_columns,
    warn_if_few,
)
from refine_metric.analysis.ratings import Ratings
from refine_metric.scorer import Scorer

FORMAT_VERSION = 1
CRITERION_FIGURES = ("base_rate", "auc", "balanced_accuracy", "kappa", "kendall")
_FLAGGED = 0.5  # expected errors from which the metric is taken to have found one
_ROWS_AT_ONCE = 512

Figures = dict[str, Estimate]


@dataclass(frozen=True)
class Rival:
    """Another metric on the same rows."""

    correlations: Figures
    differences: Figures  # ours less theirs
    p: dict[str, float | None]

    def to_dict(self) -> dict[str, Any]:
        return {
            "correlations": _as_dicts(self.correlations),
            "differences": {
                name: {**difference.to_dict(), "p": self.p[name]}
                for name, difference in self.differences.items()
            },
        }


@dataclass(frozen=True)
class Agreement:
    correlations: Figures
    criteria: dict[str, Figures]
    against: dict[str, Rival]
    kind: str  # what the raters gave: "rating" or "errors"
    rows: int
    clusters: int | None
    resampling: Resampling
    signature: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "correlations": _as_dicts(self.correlations),
            "criteria": {name: _as_dicts(figures) for name, figures in self.criteria.items()},
            "against": {name: rival.to_dict() for name, rival in self.against.items()},
            "kind": self.kind,
            "rows": self.rows,
            "clusters": self.clusters,
            **asdict(self.resampling),
            "signature": self.signature,
        }


def _as_dicts(figures: Figures) -> dict[str, Any]:
    return {name: estimate.to_dict() for name, estimate in figures.items()}


def measure_agreement(scorer: Scorer, ratings: Ratings, resampling: Resampling) -> Agreement:
    """Score the table's pairs and set the scores against its ratings."""
    if np.ptp(ratings.scores) == 0:
        raise ValueError(
            "Every row has the same rating or count, so there is no order to agree with. "
            "Check the column, or rate more pairs."
        )
    warn_if_few(len(set(ratings.clusters)) if ratings.clusters else len(ratings))
    result = scorer.score(ratings.predictions, ratings.references)
    totals = np.array(result.per_report["total"], dtype=float)
    return agreement_of(
        ratings, totals, _expected_errors(scorer, ratings), resampling, result.signature
    )


def criterion_points(scorer: Scorer) -> dict[str, float]:
    """The criteria that the model was trained on, with their points; 0 where errors are counted."""
    return {
        c.name: c.points for rubric in scorer.checkpoint.config.rubrics for c in rubric.criteria
    }


def _expected_errors(scorer: Scorer, ratings: Ratings) -> dict[tuple[str, ...], np.ndarray]:
    """Asked of the model itself: a weighted or clinical sub-score is not a count of errors."""
    if not ratings.criteria:
        return {}
    points = criterion_points(scorer)
    names = list(dict.fromkeys(name for group in ratings.criteria for name in group))
    parts = (slice(n, n + _ROWS_AT_ONCE) for n in range(0, len(ratings.scores), _ROWS_AT_ONCE))
    rewards = [
        judgement.rewards
        for part in parts
        for judgement in scorer.model.judge(
            ratings.predictions[part], ratings.references[part], names
        )
    ]
    lost = {
        name: (points[name] - np.array([row[name] for row in rewards])) / (points[name] or 1)
        for name in names
    }
    return {group: np.sum([lost[name] for name in group], axis=0) for group in ratings.criteria}


def agreement_of(
    ratings: Ratings,
    totals: np.ndarray,
    expected_errors: Mapping[tuple[str, ...], np.ndarray],
    resampling: Resampling,
    signature: str = "",
) -> Agreement:
    """The statistics alone."""

    def bootstrap(figures: Callable[..., Sequence[float]], *columns: np.ndarray) -> Bootstrap:
        return bootstrap_columns(figures, columns, ratings.clusters, resampling)

    ours = bootstrap(_correlations, totals, ratings.scores)
    against = {}
    for name, column in ratings.metrics.items():
        theirs = bootstrap(_correlations, column, ratings.scores)
        if (theirs.estimates()[0].high or 0) < 0:
            warnings.warn(
                f"{name} runs against the raters. Check its direction: --against is for a metric "
                "where higher is better, --against-lower for one where lower is.",
                stacklevel=2,
            )
        gap = ours - theirs
        p = dict(zip(CORRELATIONS, gap.p_values(), strict=True))
        against[name] = Rival(theirs.named(CORRELATIONS), gap.named(CORRELATIONS), p)
    criteria = {
        "+".join(group): bootstrap(_detection, expected_errors[group], counts).named(
            CRITERION_FIGURES
        )
        for group, counts in ratings.criteria.items()
    }
    clusters = None if ratings.clusters is None else len(set(ratings.clusters))
    return Agreement(
        ours.named(CORRELATIONS),
        criteria,
        against,
        ratings.kind,
        len(totals),
        clusters,
        resampling,
        signature,
    )


def _correlations(scores: np.ndarray, rated: np.ndarray) -> list[float]:
    return [correlation(scores, rated) for correlation in CORRELATIONS.values()]


def _detection(expected: np.ndarray, counts: np.ndarray) -> list[float]:
    """In the order of ``CRITERION_FIGURES``."""
    present, flagged = counts > 0, expected >= _FLAGGED
    return [
        float(present.mean()),
        auc(present, expected),
        balanced_accuracy(present, flagged),
        kappa(present, flagged),
        kendall(expected, counts),
    ]

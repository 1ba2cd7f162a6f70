"""How well two columns of numbers agree. A figure that the data do not define is NaN."""

import math
from collections.abc import Callable

import numpy as np
from scipy import stats


def _varies(*columns: np.ndarray) -> bool:
    return all(column.size > 1 and column.min() < column.max() for column in columns)


def kendall(x: np.ndarray, y: np.ndarray) -> float:
    """Tau-b, which allows for ties."""
    if not _varies(x, y):
        return math.nan
    # The exact p-value, which is not used, is the slow part on short columns.
    method = "asymptotic" if x.size > 2 else "auto"
    return float(stats.kendalltau(x, y, method=method).statistic)


def pearson(x: np.ndarray, y: np.ndarray) -> float:
    return float(np.corrcoef(x, y)[0, 1]) if _varies(x, y) else math.nan


def spearman(x: np.ndarray, y: np.ndarray) -> float:
    return pearson(stats.rankdata(x), stats.rankdata(y))


CORRELATIONS: dict[str, Callable[[np.ndarray, np.ndarray], float]] = {
    "kendall": kendall,
    "spearman": spearman,
    "pearson": pearson,
}


# scikit-learn's versions of the next three spend a millisecond a call on checking their input,
# which a bootstrap would pay tens of thousands of times. The tests hold these equal to them.
def auc(present: np.ndarray, scores: np.ndarray) -> float:
    """The chance that a row where ``present`` holds outscores one where it does not."""
    if not _varies(present):
        return math.nan
    others, own = np.sort(scores[~present]), scores[present]
    twice = others.searchsorted(own, "left") + others.searchsorted(own, "right")
    return float(twice.mean() / (2 * others.size))


def balanced_accuracy(present: np.ndarray, flagged: np.ndarray) -> float:
    if not _varies(present):
        return math.nan
    return float(flagged[present].mean() + 1 - flagged[~present].mean()) / 2


def kappa(present: np.ndarray, flagged: np.ndarray) -> float:
    """Cohen's kappa of two yes-or-no columns."""
    a, b = present.mean(), flagged.mean()
    by_chance = a * (1 - b) + b * (1 - a)
    return float(1 - (present != flagged).mean() / by_chance) if by_chance else math.nan

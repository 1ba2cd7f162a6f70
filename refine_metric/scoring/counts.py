"""A result as counts that add up over reports, so that resampling never scores anything again."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from refine_metric.scoring.result import Result


@dataclass(frozen=True)
class Counts:
    names: tuple[str, ...]  # "total" first
    counts: np.ndarray  # [rows, columns]; the last column is 1 for a row that is scored
    figures: Callable[[np.ndarray], np.ndarray]  # column sums [..., columns] to [..., names]
    total: Callable[[np.ndarray], np.ndarray]  # the first figure alone, which tests need often


def counts_of_means(result: Result) -> Counts:
    """For a ``result`` whose figures are the means of its rows' scores."""
    names = ("total", *result.sub_scores)
    scores = np.array([result.per_report[name] for name in names], dtype=float).T
    scored = ~np.isnan(scores[:, :1])
    return Counts(names, np.hstack([np.nan_to_num(scores), scored]), _means, mean_total)


def _means(sums: np.ndarray) -> np.ndarray:
    return sums[..., :-1] / sums[..., -1:]


def mean_total(sums: np.ndarray) -> np.ndarray:
    return sums[..., 0] / sums[..., -1]

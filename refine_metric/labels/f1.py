"""Precision, recall and F1 over label matrices.

``outcomes`` is computed once a report. Everything else takes *counts*, which are outcomes summed
over reports, with any leading axes, so a thousand resamples are one call:

>>> each = outcomes(label_matrix([["a"], ["b"]], "ab"), label_matrix([["a"], ["a", "b"]], "ab"))
>>> macro_f1(each.sum(0)).round(3).item()
0.833
>>> times_drawn = np.array([[2, 0], [1, 1], [0, 2]])  # [resamples, reports]
>>> macro_f1(np.tensordot(times_drawn, each, 1)).round(3).tolist()
[1.0, 0.833, 0.5]

A ratio with nothing to divide by is NaN and is left out of means, unless ``zero_division`` gives it
a value. Both agree with scikit-learn's ``zero_division`` (``None`` here is its ``np.nan``).
"""

from collections.abc import Collection, Sequence

import numpy as np


def label_matrix(positives: Sequence[Collection[str] | None], names: Sequence[str]) -> np.ndarray:
    """``[reports, labels]``, from each report's positive labels. A skipped row counts nowhere."""
    columns = {name: number for number, name in enumerate(names)}
    matrix = np.zeros((len(positives), len(names)), dtype=bool)
    for row, labels in enumerate(positives):
        for name in labels or ():
            if name in columns:
                matrix[row, columns[name]] = True
    return matrix


def outcomes(predicted: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """``[reports, labels, 3]``: true positive, false positive, false negative."""
    return np.stack([predicted & reference, predicted & ~reference, ~predicted & reference], -1)


def support(counts: np.ndarray) -> np.ndarray:
    """``[..., labels]``: how many references have the label."""
    return counts[..., 0] + counts[..., 2]


def precision(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    return _ratio(counts[..., 0], counts[..., 0] + counts[..., 1], zero_division)


def recall(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    return _ratio(counts[..., 0], support(counts), zero_division)


def f1(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    """``[..., labels]``, from counts ``[..., labels, 3]``."""
    return _ratio(2 * counts[..., 0], counts[..., 0] + counts.sum(-1), zero_division)


def macro_f1(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    """``[...]``: the mean of the labels' F1, which is the Ran Score."""
    hits, occurrences = counts[..., 0], counts.sum(-1)
    return _macro(2 * hits, hits + occurrences, occurrences, zero_division)


def macro_precision(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    """``[...]``: the mean over the labels that macro-F1 averages.

    A label that is never predicted has precision 0. Leaving it out would reward silence.
    """
    hits = counts[..., 0]
    return _macro(hits, hits + counts[..., 1], counts.sum(-1), zero_division)


def macro_recall(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    """``[...]``: the mean over the labels that macro-F1 averages."""
    return _macro(counts[..., 0], support(counts), counts.sum(-1), zero_division)


def micro_f1(counts: np.ndarray, zero_division: int | None = None) -> np.ndarray:
    """``[...]``: the F1 of all labels pooled."""
    return f1(counts.sum(-2), zero_division)


def crg(counts: np.ndarray, reports: np.ndarray | int) -> np.ndarray:
    """``[...]``: the CRG score (arXiv 2505.17167) of all labels pooled, over so many ``reports``.

    It is 1 when perfect, and 1/3 for output that is all negative or all positive. It is NaN when
    the references have no positive label, or no negative one.
    """
    hits, false, missed = np.moveaxis(counts.sum(-2), -1, 0)
    positives = hits + missed
    reward = _ratio(counts.shape[-2] * reports - positives, 2 * positives, None)
    best = reward * positives
    return _ratio(best, 2 * best - (reward * (hits - missed) - false), None)


def as_number(value: np.ndarray | float) -> float | None:
    """A plain float for a result, or None for NaN, which JSON lacks."""
    return None if np.isnan(value) else float(value)


def _macro(
    above: np.ndarray, below: np.ndarray, occurrences: np.ndarray, zero_division: int | None
) -> np.ndarray:
    """The mean of the labels' ratios. Paired tests spend their time here, so it masks nothing."""
    summed = (above / np.maximum(below, 1)).sum(-1)  # counts are whole, so only 0 / 0 changes
    if zero_division is None:
        return _ratio(summed, (occurrences > 0).sum(-1), None)
    return (summed + zero_division * (below == 0).sum(-1)) / below.shape[-1]


def _ratio(above: np.ndarray, below: np.ndarray, zero_division: int | None) -> np.ndarray:
    undefined = np.full_like(above, np.nan if zero_division is None else zero_division, float)
    return np.divide(above, below, out=undefined, where=below != 0)

"""Whether two systems differ on the same reports."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from refine_metric.analysis.intervals import Resampling

_SAME = 1e-9  # a smaller gap is rounding


def permutation_p(
    total: Callable[[np.ndarray], np.ndarray], a: np.ndarray, b: np.ndarray, resampling: Resampling
) -> float:
    """The two-sided p of swapping two systems' counts, ``[units, columns]``, unit by unit.

    ``total`` turns column sums into a score. The test is exact when there are no more ways to swap
    than resamples. Otherwise the observed way counts as one more, so p is never 0.
    """
    sum_a, sum_b, gap = a.sum(axis=0), b.sum(axis=0), b - a
    gap = gap[gap.any(axis=1)]  # swapping equal counts changes nothing
    observed = abs(total(sum_a) - total(sum_b))
    exact = len(gap) < resampling.resamples.bit_length()
    extreme = tried = 0 if exact else 1
    for swaps in [_every_swap(len(gap))] if exact else _random_swaps(len(gap), resampling):
        moved = swaps @ gap
        # An undefined score counts as extreme, which errs towards a larger p.
        smaller = abs(total(sum_a + moved) - total(sum_b - moved)) < observed - _SAME
        extreme += int((~smaller).sum())
        tried += len(swaps)
    return extreme / tried


def _every_swap(units: int) -> np.ndarray:
    return (np.arange(2**units)[:, None] >> np.arange(units)) & 1


def _random_swaps(units: int, resampling: Resampling) -> Iterator[np.ndarray]:
    rng = np.random.default_rng(resampling.seed)
    for size in resampling.batches(units):
        yield rng.integers(2, size=(size, units), dtype=bool)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction for a family of tests, in the order given."""
    order = np.argsort(p_values)
    scaled = np.asarray(p_values, dtype=float)[order] * np.arange(len(order), 0, -1)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum(np.maximum.accumulate(scaled), 1.0)
    return adjusted.tolist()

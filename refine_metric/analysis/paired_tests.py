"""Whether two systems differ on the same reports."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from refine_metric.analysis.intervals import Resampling, weighted_sums

_SAME = 1e-9  # a smaller gap is rounding
_CELLS_IN_CACHE = 32_000  # of one system's sums; with more, every pair waits for memory

Total = Callable[[np.ndarray], np.ndarray]


def permutation_ps(
    total: Total,
    counts: Sequence[np.ndarray],
    pairs: Sequence[tuple[int, int]],
    resampling: Resampling,
) -> list[float]:
    """For each pair of systems, the two-sided p of swapping their counts unit by unit.

    A test is exact when there are no more ways to swap than resamples. Otherwise the observed way
    counts as one more, so p is never 0.

    Args:
        total: turns column sums into a score.
        counts: each system's, ``[units, columns]``.
        pairs: the places in ``counts`` of the systems to test.
        resampling: how many swaps to draw, and from which seed.
    """
    found = {}
    for a, b in pairs:
        differing = (counts[a] != counts[b]).any(axis=1)  # swapping equal counts changes nothing
        if differing.sum() < resampling.resamples.bit_length():
            found[a, b] = _exact_p(total, counts[a], counts[b], differing)
    if large := [pair for pair in pairs if pair not in found]:
        found |= zip(large, _drawn_ps(total, counts, large, resampling), strict=True)
    return [found[pair] for pair in pairs]


def _exact_p(total: Total, a: np.ndarray, b: np.ndarray, differing: np.ndarray) -> float:
    if not (units := int(differing.sum())):
        return 1.0
    swaps = (np.arange(2**units)[:, None] >> np.arange(units)) & 1
    moved = weighted_sums(swaps.astype(float), (b - a)[differing])
    sum_a, sum_b = a.sum(axis=0), b.sum(axis=0)
    gaps = total(sum_a + moved) - total(sum_b - moved)
    return _extreme(gaps, total(sum_a) - total(sum_b)) / len(swaps)


def _drawn_ps(
    total: Total,
    counts: Sequence[np.ndarray],
    pairs: Sequence[tuple[int, int]],
    resampling: Resampling,
) -> list[float]:
    """All pairs share the swaps, so what a system gives away is summed once, not once a pair."""
    sums = [own.sum(axis=0) for own in counts]
    observed = [total(own) for own in sums]
    extreme = np.ones(len(pairs))
    units, columns = counts[0].shape
    for swaps in _random_swaps(units, columns, resampling):
        given = [weighted_sums(swaps, own) for own in counts]
        kept = [whole - part for whole, part in zip(sums, given, strict=True)]
        for number, (a, b) in enumerate(pairs):
            gaps = total(kept[a] + given[b]) - total(kept[b] + given[a])
            extreme[number] += _extreme(gaps, observed[a] - observed[b])
    return (extreme / (resampling.resamples + 1)).tolist()


def _extreme(gaps: np.ndarray, observed: np.ndarray) -> int:
    """An undefined score counts as extreme, which errs towards a larger p."""
    return gaps.size - int(np.count_nonzero(abs(gaps) < abs(observed) - _SAME))


def _random_swaps(units: int, columns: int, resampling: Resampling) -> Iterator[np.ndarray]:
    rng, step = np.random.default_rng(resampling.seed), max(1, _CELLS_IN_CACHE // columns)
    for size in resampling.batches(units):
        swaps = rng.integers(2, size=(size, units), dtype=bool)
        yield from (swaps[start : start + step].astype(float) for start in range(0, size, step))


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction for a family of tests, in the order given."""
    order = np.argsort(p_values)
    scaled = np.asarray(p_values, dtype=float)[order] * np.arange(len(order), 0, -1)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum(np.maximum.accumulate(scaled), 1.0)
    return adjusted.tolist()

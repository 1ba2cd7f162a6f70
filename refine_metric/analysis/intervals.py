"""Percentile bootstrap intervals, over rows or over clusters of rows."""

import warnings
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

FEW_UNITS = 15
_CELLS_AT_ONCE = 2_000_000  # bounds the memory of one batch of resamples


@dataclass(frozen=True)
class Estimate:
    """A figure and its interval. What the data do not define is ``None``."""

    value: float | None
    low: float | None = None
    high: float | None = None

    @property
    def interval(self) -> list[float] | None:
        return None if self.low is None or self.high is None else [self.low, self.high]

    def __neg__(self) -> "Estimate":
        return Estimate(*(x and -x for x in (self.value, self.high, self.low)))

    def to_dict(self, key: str = "value") -> dict[str, Any]:
        return {key: self.value, "interval": self.interval}

    def text(self, digits: int = 3) -> str:
        """``0.512 [0.470, 0.551]``."""
        if self.value is None:
            return "n/a"
        value, *ends = (f"{x:z.{digits}f}" for x in (self.value, *(self.interval or ())))
        return f"{value} [{', '.join(ends)}]" if ends else value


@dataclass(frozen=True)
class Resampling:
    resamples: int = 10_000
    confidence: float = 0.95
    seed: int = 0

    def __post_init__(self) -> None:
        if self.resamples < 1:
            raise ValueError("resamples must be 1 or more.")
        if not 0 < self.confidence < 1:
            raise ValueError("confidence must lie between 0 and 1, such as 0.95.")
        if self.seed < 0:
            raise ValueError("seed must be 0 or more.")

    @property
    def level(self) -> float:
        """The p below which a test is called significant."""
        return round(1 - self.confidence, 12)

    def describe(self, unit: str) -> str:
        return (
            f"Brackets hold {100 * self.confidence:g}% bootstrap intervals, from "
            f"{self.resamples:,} resamples of {unit} (seed {self.seed})."
        )

    def batches(self, units: int) -> Iterator[int]:
        """Batch sizes that add up to ``resamples``."""
        size = max(1, _CELLS_AT_ONCE // units)
        for start in range(0, self.resamples, size):
            yield min(size, self.resamples - start)

    def draws(self, units: int) -> Iterator[np.ndarray]:
        """How often each unit is drawn, in batches of ``[resamples, units]``.

        Every call gives the same draws, so figures on the same rows are paired.
        """
        rng = np.random.default_rng(self.seed)
        for size in self.batches(units):
            drawn = rng.integers(units, size=(size, units)) + units * np.arange(size)[:, None]
            yield np.bincount(drawn.ravel(), minlength=size * units).reshape(size, units)


def warn_if_few(units: int) -> None:
    if units < FEW_UNITS:
        warnings.warn(
            f"The intervals rest on only {units} independent reports or clusters. With fewer than "
            f"{FEW_UNITS} they tend to be too narrow.",
            stacklevel=3,
        )


def unit_of_rows(rows: int, clusters: Sequence[Hashable] | None) -> np.ndarray:
    """Number what is resampled, from 0: each row's cluster, or else the row itself."""
    if clusters is None:
        return np.arange(rows)
    if len(clusters) != rows:
        raise ValueError(f"Unequal lengths: {rows} rows and {len(clusters)} clusters.")
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in clusters], dtype=int)


@dataclass(frozen=True)
class Bootstrap:
    """Some figures on the data, and on each resample of it. NaN marks an undefined one."""

    observed: np.ndarray  # [figures]
    resampled: np.ndarray  # [resamples, figures]; empty if there was only one unit to draw
    confidence: float

    def __sub__(self, other: "Bootstrap") -> "Bootstrap":
        """The paired difference, for two bootstraps with the same rows and resampling."""
        return Bootstrap(
            self.observed - other.observed, self.resampled - other.resampled, self.confidence
        )

    def first(self) -> "Bootstrap":
        """The first figure alone."""
        return Bootstrap(self.observed[:1], self.resampled[:, :1], self.confidence)

    def _defined(self) -> list[np.ndarray]:
        return [column[~np.isnan(column)] for column in self.resampled.T]

    def estimates(self) -> list[Estimate]:
        tail = (1 - self.confidence) / 2
        return [
            Estimate(None)
            if np.isnan(value)
            else Estimate(
                value, *(np.quantile(drawn, [tail, 1 - tail]) if drawn.size else drawn).tolist()
            )
            for value, drawn in zip(self.observed.tolist(), self._defined(), strict=True)
        ]

    def named(self, names: Iterable[str]) -> dict[str, Estimate]:
        return dict(zip(names, self.estimates(), strict=True))

    def p_values(self) -> list[float | None]:
        """Two-sided, against zero: the level at which each interval would just reach it."""
        return [
            min(1.0, 2 * (min(int((d <= 0).sum()), int((d >= 0).sum())) + 1) / (d.size + 1))
            if d.size
            else None
            for d in self._defined()
        ]


def bootstrap_columns(
    statistic: Callable[..., ArrayLike],
    columns: Sequence[np.ndarray],
    clusters: Sequence[Hashable] | None,
    resampling: Resampling,
) -> Bootstrap:
    """Bootstrap any figures. ``statistic`` takes the drawn rows of each column."""
    unit = unit_of_rows(len(columns[0]), clusters)
    units = int(unit.max()) + 1
    observed = np.atleast_1d(np.asarray(statistic(*columns), dtype=float))
    resampled = [
        statistic(*(np.repeat(column, times[unit], axis=0) for column in columns))
        for batch in (resampling.draws(units) if units > 1 else ())
        for times in batch
    ]
    shaped = np.array(resampled, dtype=float).reshape(-1, observed.size)
    return Bootstrap(observed, shaped, resampling.confidence)


def bootstrap_sums(
    figures: Callable[[np.ndarray], np.ndarray], counts: np.ndarray, resampling: Resampling
) -> Bootstrap:
    """Bootstrap figures that depend only on the column sums of ``counts``, ``[units, columns]``.

    Means and F1 are such figures, and a batch of their resamples is one matrix product.
    """
    return bootstrap_each(figures, [counts], resampling)[0]


def bootstrap_each(
    figures: Callable[[np.ndarray], np.ndarray],
    counts: Sequence[np.ndarray],
    resampling: Resampling,
) -> list[Bootstrap]:
    """``bootstrap_sums`` of several systems' ``counts`` on the same units, drawn once."""
    units = len(counts[0])
    with np.errstate(invalid="ignore"):  # with no unit, every figure is undefined
        observed = [figures(own.sum(axis=0)) * (1 if units else np.nan) for own in counts]
    resampled = [[np.empty((0, own.size))] for own in observed]
    for batch in resampling.draws(units) if units > 1 else ():
        times = batch.astype(float)
        for drawn, own in zip(resampled, counts, strict=True):
            drawn.append(figures(weighted_sums(times, own)))
    return [
        Bootstrap(own, np.concatenate(drawn), resampling.confidence)
        for own, drawn in zip(observed, resampled, strict=True)
    ]


def weighted_sums(weights: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """``weights @ counts``, with each column contiguous, which is how figures read it fastest."""
    return (counts.T @ weights.T).T

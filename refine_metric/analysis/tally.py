"""Intervals from a result's counts, over rows or clusters of rows."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from refine_metric.analysis.intervals import Estimate, Resampling, bootstrap_sums, unit_of_rows
from refine_metric.scoring.counts import Counts, counts_of_means, mean_total
from refine_metric.scoring.protocol import Scoring
from refine_metric.scoring.result import Result


@dataclass(frozen=True)
class Tally(Counts):
    @classmethod
    def of(cls, result: Result, scoring: Scoring | None = None) -> "Tally":
        """``scoring`` is what gave ``result``. Without it, the figures are means over rows."""
        return cls(**vars(scoring.counts(result) if scoring else counts_of_means(result)))

    @classmethod
    def of_total(cls, counts: np.ndarray, total: Callable[[np.ndarray], np.ndarray]) -> "Tally":
        """For a score with no sub-scores. The arguments are the fields of ``Counts``."""
        return cls(("total",), counts, lambda sums: total(sums)[..., None], total)

    @classmethod
    def of_scores(cls, scores: np.ndarray) -> "Tally":
        """For the mean of ``scores``, one a row, with NaN for a row that has none."""
        return cls.of_total(np.column_stack([np.nan_to_num(scores), ~np.isnan(scores)]), mean_total)

    @property
    def scored(self) -> np.ndarray:
        """Whether each row has a score."""
        return self.counts[:, -1] > 0

    def only(self, rows: np.ndarray) -> "Tally":
        """As if the rows outside this mask had been skipped."""
        return replace(self, counts=self.counts * rows[:, None])

    def by_unit(self, clusters: Sequence[Hashable] | None) -> np.ndarray:
        """The counts of each cluster, or of each row. Those with no scored row are left out."""
        unit = unit_of_rows(len(self.counts), clusters)
        sums = np.zeros((unit.max(initial=-1) + 1, self.counts.shape[1]))
        np.add.at(sums, unit, self.counts)
        return sums[sums[:, -1] > 0]  # the last column always counts scored rows

    def estimates(
        self, clusters: Sequence[Hashable] | None = None, resampling: Resampling | None = None
    ) -> dict[str, Estimate]:
        """The total and every sub-score, each with its interval."""
        counts = self.by_unit(clusters)
        return bootstrap_sums(self.figures, counts, resampling or Resampling()).named(self.names)

"""A result as counts that add up over reports, so that resampling never scores anything again."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from refine_metric.analysis.intervals import Estimate, Resampling, bootstrap_sums, unit_of_rows
from refine_metric.ran.f1 import f1, label_matrix, macro_f1, micro_f1, outcomes
from refine_metric.ran.labels import CHEXPERT
from refine_metric.result import Result


@dataclass(frozen=True)
class Tally:
    names: tuple[str, ...]  # "total" first
    counts: np.ndarray  # [rows, columns]
    figures: Callable[[np.ndarray], np.ndarray]  # column sums [..., columns] to [..., names]
    total: Callable[[np.ndarray], np.ndarray]  # the first figure alone, which tests need often

    @classmethod
    def of(cls, result: Result, zero_division: int | None = None) -> "Tally":
        """``zero_division`` is the scorer's option of that name, for a Ran Score."""
        if "prediction_labels" in result.per_report:
            return _of_labels(result, zero_division)
        names = ("total", *result.sub_scores)
        scores = np.array([result.per_report[name] for name in names], dtype=float).T
        scored = ~np.isnan(scores[:, :1])
        return cls(names, np.hstack([np.nan_to_num(scores), scored]), _means, _mean_total)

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
        if not len(counts):
            return dict.fromkeys(self.names, Estimate(None))
        return bootstrap_sums(self.figures, counts, resampling or Resampling()).named(self.names)


def _means(sums: np.ndarray) -> np.ndarray:
    return sums[..., :-1] / sums[..., -1:]


def _mean_total(sums: np.ndarray) -> np.ndarray:
    return sums[..., 0] / sums[..., -1]


def _of_labels(result: Result, zero_division: int | None) -> Tally:
    labels = tuple(result.sub_scores)
    predicted, reference = (result.per_report[f"{s}_labels"] for s in ("prediction", "reference"))
    each = outcomes(label_matrix(predicted, labels), label_matrix(reference, labels))
    scored = [row is not None for row in reference]

    subsets = {"": labels, **{f"chexpert_{size}_": names for size, names in CHEXPERT.items()}}
    averages = {
        f"{prefix}{average.__name__}": (average, [labels.index(name) for name in names])
        for prefix, names in subsets.items()
        if set(names) <= set(labels)
        for average in (macro_f1, micro_f1)
    }

    def by_label(sums: np.ndarray) -> np.ndarray:
        return sums[..., :-1].reshape(*sums.shape[:-1], len(labels), 3)

    def figures(sums: np.ndarray) -> np.ndarray:
        counts = by_label(sums)
        means = [average(counts[..., own, :], zero_division) for average, own in averages.values()]
        return np.concatenate([np.stack(means, -1), f1(counts, zero_division)], -1)

    def total(sums: np.ndarray) -> np.ndarray:
        return macro_f1(by_label(sums), zero_division)

    counts = np.column_stack([each.reshape(len(each), -1), scored]).astype(float)
    return Tally(("total", *list(averages)[1:], *labels), counts, figures, total)

"""From both sides' labels to a ``Result``, and to the counts that intervals are drawn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refine_metric.labels import f1
from refine_metric.labels.label_set import LabelSet
from refine_metric.scoring.counts import Counts
from refine_metric.scoring.result import Explanation, Result

SCORING_VERSION = 2  # raised whenever the same extractor's answers would give another score
SIDES = ("prediction_labels", "reference_labels")

_AVERAGES = {"macro": f1.macro_f1, "micro": f1.micro_f1}
_MEASURES = {"precision": f1.precision, "recall": f1.recall, "f1": f1.f1}
_MACRO = {"precision": f1.macro_precision, "recall": f1.macro_recall, "f1": f1.macro_f1}


def extra_titles(label_set: LabelSet) -> dict[str, str]:
    """The figures that ``label_set`` gives beside its total: each one's key, and its title."""
    return {
        "micro_f1": "micro-F1",
        **{
            f"{key}_{average}_f1": f"{subset.title}, {average}-F1"
            for key, subset in label_set.subsets.items()
            for average in _AVERAGES
        },
        **({"crg": "CRG"} if label_set.crg else {}),
    }


def figure_titles(label_set: LabelSet) -> dict[str, str]:
    """Every figure that a table can show for ``label_set``: each one's key, and its title."""
    names = {"precision": "precision", "recall": "recall", "f1": "F1"}
    return {
        **{key: f"Macro-{name}" for key, name in names.items()},
        **extra_titles(label_set),
        **{f"micro_{key}": f"Micro-{name}" for key, name in names.items()},
    }


@dataclass(frozen=True)
class LabelArithmetic:
    label_set: LabelSet
    names: tuple[str, ...]  # the labels in use: prompts may add some, and files may lack some
    zero_division: int | None = None

    def signature(self, extractor: str) -> str:
        """The whole signature, around the ``extractor``'s part of it."""
        absent = "skip" if self.zero_division is None else int(self.zero_division)
        return (
            f"refine|rubric:{self.label_set.name}|{extractor}|zero_division:{absent}"
            f"|scoring:{SCORING_VERSION}"
        )

    def summarise(
        self,
        per_report: dict[str, list[Any]],
        flags: list[list[str]],
        signature: str,
        explanations: list[list[Explanation]] | None = None,
    ) -> Result:
        """The result with these fields. It works out the figures and the penalties."""
        each, scored = self._outcomes(per_report)
        counts = each.sum(0)  # [labels, 3]
        # With no row scored there is no score, under any convention.
        zero_division = self.zero_division if scored.any() else None
        per_label = {
            name: {
                "precision": f1.as_number(f1.precision(row, zero_division)),
                "recall": f1.as_number(f1.recall(row, zero_division)),
                "f1": f1.as_number(f1.f1(row, zero_division)),
                "support": int(f1.support(row)),
            }
            for name, row in zip(self.names, counts, strict=True)
        }
        found = self._extras(counts, scored.sum(), zero_division)
        extras = {key: f1.as_number(found.get(key, np.nan)) for key in extra_titles(self.label_set)}
        return Result(
            f1.as_number(f1.macro_f1(counts, zero_division)),
            {name: measures["f1"] for name, measures in per_label.items()},
            per_report,
            flags,
            signature,
            None if explanations is None else _priced(explanations, self.names, counts),
            {**extras, "per_label": per_label},
        )

    def counts(self, result: Result) -> Counts:
        """Each row of ``result`` as its outcomes, label by label."""
        each, scored = self._outcomes(result.per_report)
        by_label, total = self._by_label, self.figure("f1")

        def figures(sums: np.ndarray) -> np.ndarray:
            extras = self._extras(by_label(sums), sums[..., -1], self.zero_division)
            overall = np.stack([total(sums), *extras.values()], -1)
            return np.concatenate([overall, f1.f1(by_label(sums), self.zero_division)], -1)

        names = ("total", *self._extras(each.sum(0), scored.sum(), None), *self.names)
        rows = np.column_stack([each.reshape(len(each), -1), scored]).astype(float)
        return Counts(names, rows, figures, total)

    def figure(self, key: str) -> Callable[[np.ndarray], np.ndarray]:
        """From column sums of ``counts`` to the figure ``key``, one of ``figure_titles``."""
        absent, micro = self.zero_division, key.removeprefix("micro_")

        def of(sums: np.ndarray) -> np.ndarray:
            counts = self._by_label(sums)
            if key in _MACRO:
                return _MACRO[key](counts, absent)
            if micro in _MEASURES:
                return _MEASURES[micro](counts.sum(-2), absent)
            return self._extras(counts, sums[..., -1], absent)[key]

        return of

    def _by_label(self, sums: np.ndarray) -> np.ndarray:
        return sums[..., :-1].reshape(*sums.shape[:-1], len(self.names), 3)

    def _outcomes(self, per_report: dict[str, list[Any]]) -> tuple[np.ndarray, np.ndarray]:
        """``[reports, labels, 3]``, and whether each report is scored."""
        predicted, reference = (per_report[side] for side in SIDES)
        matrices = (f1.label_matrix(side, self.names) for side in (predicted, reference))
        return f1.outcomes(*matrices), np.array([row is not None for row in reference])

    def _extras(
        self, counts: np.ndarray, reports: np.ndarray, zero_division: int | None
    ) -> dict[str, np.ndarray]:
        """A subset that lacks one of its labels has no figures."""
        extras = {"micro_f1": f1.micro_f1(counts, zero_division)}
        for key, subset in self.label_set.subsets.items():
            if set(subset.labels) <= set(self.names):
                own = counts[..., [self.names.index(name) for name in subset.labels], :]
                for average, measure in _AVERAGES.items():
                    extras[f"{key}_{average}_f1"] = measure(own, zero_division)
        if self.label_set.crg:
            extras["crg"] = f1.crg(counts, reports)
        return extras


def _priced(
    explanations: list[list[Explanation]], names: Sequence[str], counts: np.ndarray
) -> list[list[Explanation]]:
    """1 - F1 is (FP + FN) / (2 TP + FP + FN), so each mistake costs an equal share of it."""
    shares = dict(zip(names, (counts[:, 0] + counts.sum(1)).tolist(), strict=True))
    return [
        [{**mistake, "penalty": 1 / shares[mistake["criterion"]]} for mistake in row]
        for row in explanations
    ]

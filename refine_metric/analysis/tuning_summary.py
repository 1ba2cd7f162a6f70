"""What the prompt loop achieved, on the reports it tuned on and on those it never saw."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from refine_metric.analysis.intervals import Bootstrap, Estimate, Resampling, bootstrap_sums
from refine_metric.analysis.tables import Document, Table
from refine_metric.labels import f1
from refine_metric.labels.tuning.loop import Measurement

Measured = Mapping[str, Measurement]

_RESAMPLING = Resampling(resamples=2000)


def bootstrap_macro_f1(each: np.ndarray, resampling: Resampling = _RESAMPLING) -> Bootstrap:
    """From outcomes ``[reports, labels, 3]``: the macro-F1, then each label's F1."""

    def figures(sums: np.ndarray) -> np.ndarray:
        counts = sums.reshape(*sums.shape[:-1], -1, 3)
        return np.concatenate([f1.macro_f1(counts)[..., None], f1.f1(counts)], -1)

    return bootstrap_sums(figures, each.reshape(len(each), -1).astype(float), resampling)


def f1_text(value: float | None) -> str:
    return Estimate(value).text()


@dataclass(frozen=True)
class Change:
    """The same reports, under the first prompts and under the last."""

    before: Measured
    after: Measured

    @property
    def macro_f1(self) -> dict[str, Estimate]:
        before, after = (
            bootstrap_macro_f1(np.stack([one.outcomes for one in side.values()], 1))
            for side in (self.before, self.after)
        )
        sides = {"before": before, "after": after, "gain": after - before}
        return {name: side.estimates()[0] for name, side in sides.items()}

    @property
    def reports(self) -> int:
        return len(next(iter(self.after.values())).reports)

    def cells(self, label: str) -> list[str]:
        before, after = self.before[label], self.after[label]
        return [str(after.support), f1_text(before.f1), f1_text(after.f1)]

    def to_dict(self) -> dict[str, Any]:
        return {
            "reports": self.reports,
            "macro_f1": {name: figure.to_dict() for name, figure in self.macro_f1.items()},
            "per_label": {
                label: {
                    "support": after.support,
                    "f1_before": self.before[label].f1,
                    "f1_after": after.f1,
                    "unreadable": after.unreadable,
                }
                for label, after in self.after.items()
            },
        }


def summary(tuning: Change, held_out: Change) -> Document:
    own, fair = tuning.macro_f1, held_out.macro_f1
    means = [
        cell
        for side in (own, fair)
        for cell in ("", f1_text(side["before"].value), f1_text(side["after"].value))
    ]
    table = Table(
        f"F1 on {tuning.reports} tuning reports and {held_out.reports} held-out reports",
        ["label", "tuning positives", "before", "after", "held-out positives", "before", "after"],
        [[label, *tuning.cells(label), *held_out.cells(label)] for label in tuning.after],
        [["macro-F1", *means]],
    )
    notes = [
        f"Held-out macro-F1: {fair['after'].text()}, a change of {fair['gain'].text()}. Quote this "
        "figure: the loop never saw these reports.",
        _RESAMPLING.describe("reports"),
    ]
    if unreadable := sum(m.unreadable for c in (tuning, held_out) for m in c.after.values()):
        notes.append(f"Unreadable answers, each counted as a mistake: {unreadable}.")
    return Document([table], notes)

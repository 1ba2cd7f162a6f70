"""From both sides' labels to a ``Result``."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refine_metric.ran import f1
from refine_metric.ran.labels import CHEXPERT
from refine_metric.result import Explanation, Result

SCORING_VERSION = 1  # raised whenever the same extractor's answers would give another score


def check_zero_division(zero_division: int | None) -> None:
    if zero_division not in (None, 0, 1) or isinstance(zero_division, bool):
        raise ValueError(
            "zero_division must be 0 (the authors' convention) or 1. Without it, a label on "
            "neither side is left out of the mean."
        )


def signature_of(extractor: str, zero_division: int | None) -> str:
    absent = "skip" if zero_division is None else int(zero_division)
    return f"refine|rubric:ran|{extractor}|zero_division:{absent}|scoring:{SCORING_VERSION}"


def summarise(
    names: Sequence[str],
    zero_division: int | None,
    per_report: dict[str, list[Any]],
    flags: list[list[str]],
    signature: str,
    explanations: list[list[Explanation]] | None = None,
) -> Result:
    sides = per_report["prediction_labels"], per_report["reference_labels"]
    counts = f1.outcomes(*(f1.label_matrix(side, names) for side in sides)).sum(0)  # [labels, 3]
    if all(labels is None for labels in sides[1]):
        zero_division = None  # with no row scored there is no score, under any convention
    per_label = {
        name: {
            "precision": f1.as_number(f1.precision(row, zero_division)),
            "recall": f1.as_number(f1.recall(row, zero_division)),
            "f1": f1.as_number(f1.f1(row, zero_division)),
            "support": int(f1.support(row)),
        }
        for name, row in zip(names, counts, strict=True)
    }
    extras: dict[str, Any] = {"micro_f1": f1.as_number(f1.micro_f1(counts, zero_division))}
    for size, members in CHEXPERT.items():
        own = counts[[name in members for name in names]]
        for average, measure in (("macro", f1.macro_f1), ("micro", f1.micro_f1)):
            value = f1.as_number(measure(own, zero_division)) if len(own) == size else None
            extras[f"chexpert_{size}_{average}_f1"] = value
    return Result(
        f1.as_number(f1.macro_f1(counts, zero_division)),
        {name: measures["f1"] for name, measures in per_label.items()},
        per_report,
        flags,
        signature,
        None if explanations is None else _priced(explanations, names, counts),
        {**extras, "per_label": per_label},
    )


def _priced(
    explanations: list[list[Explanation]], names: Sequence[str], counts: np.ndarray
) -> list[list[Explanation]]:
    """1 - F1 is (FP + FN) / (2 TP + FP + FN), so each mistake costs an equal share of it."""
    shares = dict(zip(names, (counts[:, 0] + counts.sum(1)).tolist(), strict=True))
    return [
        [{**mistake, "penalty": 1 / shares[mistake["criterion"]]} for mistake in row]
        for row in explanations
    ]

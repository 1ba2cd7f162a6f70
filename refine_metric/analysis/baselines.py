"""Two systems that never see the image. A real one should beat both."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from refine_metric.scoring.rows import Row, is_blank

NORMAL_REPORT: str = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[
    "normal_report"
]


def baseline_predictions(
    rows: Sequence[Row], seed: int, normal_report: str | None = None
) -> dict[str, list[str]]:
    return {
        "constant_normal": [normal_report or NORMAL_REPORT] * len(rows),
        "shuffled_references": shuffled_references(rows, seed),
    }


def shuffled_references(rows: Sequence[Row], seed: int) -> list[str]:
    """Hand each row's reference to the next in a random ring, so that none keeps its own."""
    ring = np.random.default_rng(seed).permutation([n for n, r in enumerate(rows) if r.references])
    predictions = [""] * len(rows)
    for taker, giver in zip(ring, np.roll(ring, 1), strict=True):
        predictions[taker] = next(text for text in rows[giver].references if not is_blank(text))
    return predictions

"""Telling abnormal sentences from normal ones: python benchmarks/abnormal.py sentences.jsonl

Each line has a `sentence`, and whether it is `abnormal`, as github.com/rachellea/sarle-labeler
labels those of IU X-ray. A sentence counts as abnormal here if it has any false finding against a
normal report.
"""

import json
import warnings
from pathlib import Path

import numpy as np
import typer

from refine_metric import Scorer
from refine_metric.analysis.intervals import Resampling, bootstrap_columns
from refine_metric.scorer import OutOfScopeWarning

NORMAL = "No acute cardiopulmonary abnormality."


def figures(found: np.ndarray, abnormal: np.ndarray) -> list[float]:
    hits = (found & abnormal).sum()
    return [2 * hits / (found.sum() + abnormal.sum()), hits / found.sum(), hits / abnormal.sum()]


def main(path: Path, model: str | None = None) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    sentences = [row["sentence"] for row in rows]
    result = Scorer(model=model).score(sentences, [NORMAL] * len(rows))
    found = np.array(result.per_report["false_finding"]) < 0
    columns = [found, np.array([row["abnormal"] for row in rows])]
    estimates = bootstrap_columns(figures, columns, sentences, Resampling(1000)).estimates()
    for name, estimate in zip(("F1", "Precision", "Recall"), estimates, strict=True):
        print(f"{name}: {estimate.text(3)}")
    print(f"{len(rows):,} sentences. Signature: {result.signature}")


if __name__ == "__main__":
    typer.run(main)

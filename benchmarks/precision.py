"""How far each precision's `errors` totals lie from those of fp32 on the CPU.

python benchmarks/precision.py REFERENCES.json SYSTEMS_FOLDER

It also measures CUDA where there is one.
"""

import warnings
from pathlib import Path

import numpy as np
import torch
import typer
from scipy.stats import spearmanr
from workloads import Pairs, system_pairs

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning
from refine_metric.scoring.options import PRECISIONS

COLUMNS = ["Precision", "Spearman", "Within 0.1", "Largest gap", "Gap in the mean", "Reordered"]


def totals(device: str, precision: str, pairs: Pairs, order: np.ndarray) -> np.ndarray:
    """Scored in that order by a new scorer, and returned in the pairs' own."""
    scorer = Scorer(device=device, precision=precision, progress=False)
    result = scorer.score(*([column[n] for n in order] for column in pairs))
    return np.array(result.per_report["total"])[np.argsort(order)]


def main(references: Path, systems: Path) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    pairs = system_pairs(references, systems)
    given = np.arange(len(pairs[0]))
    shuffled = np.random.default_rng(0).permutation(given)
    settings = [("cpu", precision) for precision in PRECISIONS]
    if torch.cuda.is_available():
        settings += [("cuda", precision) for precision in PRECISIONS if precision != "int8"]
    runs = {s: [totals(*s, pairs, order) for order in (given, shuffled)] for s in settings}
    exact, _ = runs["cpu", "fp32"]
    rows = [
        [
            f"{precision}, {device}",
            f"{spearmanr(rough, exact).statistic:.4f}",
            f"{np.mean(np.abs(rough - exact) < 0.1):.1%}",
            f"{np.abs(rough - exact).max():.2f}",
            f"{abs(rough.mean() - exact.mean()):.4f}",
            f"{np.abs(rough - reordered).max():.6f}",
        ]
        for (device, precision), (rough, reordered) in runs.items()
    ]
    print(Document([Table(f"{len(given):,} pairs", COLUMNS, rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)

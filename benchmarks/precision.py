"""How far each precision's and backend's `errors` totals lie from those of fp32 on the CPU.

python benchmarks/precision.py REFERENCES.json SYSTEMS_FOLDER

It also measures CUDA where there is one. On a CPU, fp16 and bf16 can take minutes.
"""

import warnings
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from scipy.stats import spearmanr
from variants import DEVICE, HALVES, ON_A_CPU, Variants, options_of
from workloads import Pairs, system_pairs

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning

COLUMNS = ["Options", "Spearman", "Within 0.1", "Largest gap", "Gap in the mean", "Reordered"]
EXACT = "precision=fp32"
ON_CUDA = tuple(f"device=cuda,{variant}" for variant in (EXACT, *HALVES))


def totals(variant: str, pairs: Pairs) -> list[np.ndarray]:
    """Scored in the pairs' own order, and again with the rows shuffled and nothing cached."""
    scorer = Scorer(**{"device": "cpu", "progress": False, **options_of(variant)})
    given, runs = np.arange(len(pairs[0])), []
    for order in (given, np.random.default_rng(0).permutation(given)):
        scorer.model.forget()
        result = scorer.score(*([column[n] for n in order] for column in pairs))
        runs.append(np.array(result.per_report["total"])[np.argsort(order)])
    return runs


def main(
    references: Path,
    systems: Path,
    variants: Variants = None,
    every: Annotated[int, typer.Option(min=1, help="Score only each Nth pair.")] = 1,
) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    predictions, expected = system_pairs(references, systems)
    pairs = predictions[::every], expected[::every]
    usual = (*ON_A_CPU, *(ON_CUDA if DEVICE == "cuda" else HALVES))
    runs = {variant: totals(variant, pairs) for variant in (EXACT, *(variants or usual))}
    exact, _ = runs[EXACT]
    rows = [
        [
            variant,
            f"{spearmanr(rough, exact).statistic:.4f}",
            f"{np.mean(np.abs(rough - exact) < 0.1):.1%}",
            f"{np.abs(rough - exact).max():.6f}",
            f"{abs(rough.mean() - exact.mean()):.4f}",
            f"{np.abs(rough - reordered).max():.6f}",
        ]
        for variant, (rough, reordered) in runs.items()
    ]
    print(Document([Table(f"{len(exact):,} pairs", COLUMNS, rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)

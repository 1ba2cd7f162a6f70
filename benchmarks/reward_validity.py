"""Whether ``reward`` follows ``clinical`` on honest reports, as a Markdown table.

    python benchmarks/reward_validity.py [RADPREF_FOLDER] [--model FOLDER_OR_HUB_ID]

With no folder, it uses the corpus's held-out pairs of every region, and their model-labelled
ratings. benchmarks/radpref.py describes the folder.
"""

import sys
import warnings
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from refine_metric import Scorer
from refine_metric.analysis.association import kendall
from refine_metric.analysis.baselines import NORMAL_REPORT
from refine_metric.analysis.intervals import Resampling, bootstrap_columns
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning
from refine_metric.synthetic.corpus_files import corpus_cases

if not __package__:  # run as a script
    sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.radpref import read_radpref

RESAMPLING = Resampling(1000)


def main(folder: Annotated[Path | None, typer.Argument()] = None, model: str | None = None) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    if folder:
        data = read_radpref(folder)
        rows = zip(
            data.predictions, data.references, data.mean("rating"), data.systems, strict=True
        )
    else:
        cases = corpus_cases(validation=True)
        rows = ((c.text, k.reference, c.rating, k.folder) for k in cases for c in k.candidates)
    predictions, references, ratings, groups = map(list, zip(*rows, strict=True))
    clinical = Scorer("clinical", model=model)
    scorers = clinical, clinical.with_config("reward")

    def totals(texts: list[str]) -> list[np.ndarray]:
        return [np.array(s.score(texts, references).per_report["total"]) for s in scorers]

    def row(name: str, statistic, columns: list[np.ndarray], *more: np.ndarray) -> list[str]:
        old, new = (
            bootstrap_columns(statistic, [column, *more], references, RESAMPLING)
            for column in columns
        )
        return [name, *(figure.estimates()[0].text(2) for figure in (old, new, new - old))]

    def lead(scores: np.ndarray, kept: np.ndarray) -> float:
        return float(scores[kept].mean())

    honest, constant = totals(predictions), totals([NORMAL_REPORT] * len(references))
    table = [row("Kendall's tau-b with the rating", kendall, honest, np.array(ratings))]
    if folder:  # the constant report is of a chest radiograph
        above = [own - other for own, other in zip(honest, constant, strict=True)]
        for name in ("all", *sorted(set(groups))):
            kept = np.array([name in ("all", group) for group in groups])
            table.append(row(f"Mean above a constant normal report: {name}", lead, above, kept))
    header = ["Measure", "clinical", "reward", "Difference"]
    notes = [RESAMPLING.describe(f"{len(set(references))} references"), scorers[1].signature]
    print(Document([Table(f"{len(references)} reports", header, table)], notes).markdown(), end="")


if __name__ == "__main__":
    typer.run(main)

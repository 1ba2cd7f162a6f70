"""The reward head under three seeds, and with each term of its loss removed.

python benchmarks/ablations.py RADPREF_FOLDER
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import typer
from held_out import CANDIDATES, REFERENCES
from radpref import read_radpref

from refine_metric import Scorer
from refine_metric.analysis.association import kendall
from refine_metric.analysis.tables import Document, Table
from refine_metric.rubrics import ERROR_CRITERIA
from refine_metric.synthetic.pairing import pairs_of
from refine_metric.training.bundled_head import HEAD_RECIPE, fit_head, training_cases
from refine_metric.training.reward_head import pair_examples

VARIANTS = {
    "seed 0": {"seed": 0},
    "seed 1": {"seed": 1},
    "seed 2": {"seed": 2},
    "without L_ind": {"individual_weight": 0.0},
    "without L_tot": {"total_weight": 0.0},
    "without regression (the paper's loss)": {"regression_weight": 0.0},
}
HEADER = ["Head", "RadPref rating", "RadPref errors", "Held-out errors", "Held-out mean error"]


def main(radpref: Path) -> None:
    data = read_radpref(radpref)
    errors, clinical = Scorer("errors"), Scorer("clinical")
    clinical.model = model = errors.model
    pairs = pairs_of(training_cases(seed=0), "errors")
    examples = {"errors": pair_examples(model, pairs, ERROR_CRITERIA)}
    labelled = -np.array([sum(candidate.errors.values()) for candidate in CANDIDATES])

    def totals(scorer: Scorer, predictions: list[str], references: list[str]) -> np.ndarray:
        return np.array(scorer.score(predictions, references).per_report["total"])

    rows = []
    for name, change in VARIANTS.items():
        model.reward = fit_head(model.schema.terms.priced, examples, replace(HEAD_RECIPE, **change))
        held_out = totals(errors, [candidate.text for candidate in CANDIDATES], REFERENCES)
        figures = (
            kendall(totals(clinical, data.predictions, data.references), data.mean("rating")),
            kendall(totals(errors, data.predictions, data.references), -data.mean("errors")),
            kendall(held_out, labelled),
            np.abs(held_out - labelled).mean(),
        )
        rows.append([name, *(f"{figure:.3f}" for figure in figures)])
    print(
        Document([Table("Kendall's tau-b, and the mean absolute error", HEADER, rows)]).markdown()
    )


if __name__ == "__main__":
    typer.run(main)

"""The model on held-out, model-written sentences and pairs: python benchmarks/held_out.py"""

from collections.abc import Sequence

import numpy as np
import typer

from refine_metric import Scorer
from refine_metric.analysis.association import auc, balanced_accuracy, kendall
from refine_metric.analysis.intervals import Resampling, bootstrap_columns
from refine_metric.analysis.tables import Document, Table
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS
from refine_metric.synthetic.corpus_files import (
    HELD_OUT_CONCEPTS,
    Candidate,
    corpus_cases,
    corpus_sentences,
    names_held_out,
)
from refine_metric.training.bundled_head import training_cases
from refine_metric.training.reader_validation import (
    aligned_mentions,
    reader_figures,
    unlisted_similarities,
)

RESAMPLING = Resampling(1000)
CANDIDATES = [c for case in corpus_cases(validation=True) for c in case.candidates]
REFERENCES = [case.reference for case in corpus_cases(validation=True) for _ in case.candidates]


def scores(config: str, model: str | None) -> dict[str, np.ndarray]:
    result = Scorer(config, model=model).score([c.text for c in CANDIDATES], REFERENCES)
    return {name: np.array(values) for name, values in result.per_report.items()}


def row(name: str, expected: np.ndarray, labelled: np.ndarray, detect: bool = True) -> list[str]:
    """Both arrays count errors. A criterion is present from half an error."""
    present = labelled >= 0.5

    def figures(rows: np.ndarray) -> list[float]:
        x, y = expected[rows], present[rows]
        detection = [auc(y, x), balanced_accuracy(y, x >= 0.5)] if detect else []
        return [kendall(x, labelled[rows]), *detection]

    rows = np.arange(len(expected))
    estimates = bootstrap_columns(figures, [rows], REFERENCES, RESAMPLING).estimates()
    tau, *rest = (estimate.text(2) for estimate in estimates)
    return [name, f"{present.mean():.0%}" if detect else "", tau, *(rest or ["", ""])]


def pair_table(model: str | None) -> Table:
    errors, clinical, points = (scores(name, model) for name in ("errors", "clinical", "mrscore"))
    counts = {name: np.array([c.errors[name] for c in CANDIDATES]) for name in ERROR_CRITERIA}
    fails = {
        name: np.array([name in c.fails for c in CANDIDATES], float) for name in MRSCORE_POINTS
    }
    lost = sum(MRSCORE_POINTS[name] * failed for name, failed in fails.items())
    rows = [
        row("errors, total", -errors["total"], sum(counts.values()), False),
        *(row(name, -errors[name], counts[name]) for name in ERROR_CRITERIA),
        row(
            "clinical, with the rating",
            clinical["total"],
            np.array([c.rating for c in CANDIDATES]),
            False,
        ),
        row("mrscore, total", -points["total"], lost, False),
        *(row(name, 1 - points[name] / full, fails[name]) for name, full in MRSCORE_POINTS.items()),
    ]
    header = ["Score", "Base rate", "Kendall tau-b", "AUC", "Balanced accuracy"]
    return Table(f"{len(CANDIDATES)} held-out model-written pairs", header, rows)


def reader_table(model: str | None) -> Table:
    finding = Scorer(model=model).model
    aligned = aligned_mentions(finding, corpus_sentences(validation=True))
    known = [a for a in aligned if not names_held_out(a.sentence)]
    rows = [[name, f"{value:.3f}"] for name, value in reader_figures(known, finding.schema).items()]
    unseen = [a for a in aligned if a.mark and a.mark.concept.name in HELD_OUT_CONCEPTS]
    alike, _ = unlisted_similarities(finding, aligned, HELD_OUT_CONCEPTS)
    rows += [
        [
            f"held-out concepts: found, of {len(unseen)}",
            f"{np.mean([bool(a.mention) for a in unseen]):.3f}",
        ],
        [
            "held-out concepts: two mentions match by embedding",
            f"{np.mean(alike >= finding.schema.constants.same_meaning):.3f}",
        ],
    ]
    return Table(
        f"{len(corpus_sentences(validation=True))} held-out sentences", ["Figure", "Value"], rows
    )


def mix(candidates: Sequence[Candidate]) -> list[str]:
    sums = np.array([sum(c.errors[name] for c in candidates) for name in ERROR_CRITERIA])
    return [f"{share:.0%}" for share in sums / sums.sum()]


def main(model: str | None = None) -> None:
    trained = [c for case in training_cases(seed=0) for c in case.candidates]
    errors = Table("Mix of errors", ["Pairs", *ERROR_CRITERIA], [["training", *mix(trained)]])
    tables = [reader_table(model), pair_table(model), errors]
    print(Document(tables, [RESAMPLING.describe("references")]).markdown())


if __name__ == "__main__":
    typer.run(main)

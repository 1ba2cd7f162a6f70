"""The model on held-out, model-written sentences and pairs: python benchmarks/held_out.py"""

import warnings
from collections.abc import Sequence
from functools import cache

import numpy as np
import typer
from peers import peer_scores

from refine_metric import Scorer
from refine_metric.analysis.association import auc, balanced_accuracy, kendall
from refine_metric.analysis.intervals import Resampling, bootstrap_columns
from refine_metric.analysis.tables import Document, Table
from refine_metric.models.finding.model import FindingModel
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS
from refine_metric.scorer import OutOfScopeWarning
from refine_metric.synthetic.corpus_files import (
    HELD_OUT_CONCEPTS,
    REGIONS,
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
FOLDERS = np.array([case.folder for case in corpus_cases(validation=True) for _ in case.candidates])


@cache
def loaded(model: str | None) -> FindingModel:
    return Scorer(model=model).model


@cache
def scores(config: str, model: str | None) -> dict[str, np.ndarray]:
    scorer = Scorer(config, model=model)
    scorer.model = loaded(model)
    result = scorer.score([c.text for c in CANDIDATES], REFERENCES)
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


def region_table(model: str | None, peers: bool) -> Table:
    """Each metric with the error count, and ``clinical`` with the rating."""
    right = -np.array([sum(candidate.errors.values()) for candidate in CANDIDATES])
    others = peer_scores([c.text for c in CANDIDATES], REFERENCES) if peers else {}
    columns = {
        "errors, with the count": (scores("errors", model)["total"], right),
        **{f"{name}, with the count": (values, right) for name, values in others.items()},
        "clinical, with the rating": (
            scores("clinical", model)["total"],
            np.array([candidate.rating for candidate in CANDIDATES]),
        ),
    }
    rows = []
    for region in REGIONS:
        own = region == FOLDERS
        cases = np.array(REFERENCES)[own].tolist()
        taus = (
            bootstrap_columns(kendall, [x[own], y[own]], cases, RESAMPLING)
            for x, y in columns.values()
        )
        rows.append([region, str(own.sum()), *(tau.estimates()[0].text(2) for tau in taus)])
    return Table("Kendall's tau-b by region", ["Region", "Pairs", *columns], rows)


def reader_tables(model: str | None) -> list[Table]:
    finding = loaded(model)
    aligned = aligned_mentions(finding, corpus_sentences(validation=True))
    known = [a for a in aligned if not names_held_out(a.sentence)]
    by_region = {
        region: reader_figures([a for a in known if a.sentence.folder == region], finding.schema)
        for region in REGIONS
    }
    rows = [
        [name, *(f"{own[name]:.2f}" for own in by_region.values())]
        for name in by_region[REGIONS[0]]
    ]
    unseen = [a for a in aligned if a.mark and a.mark.concept.name in HELD_OUT_CONCEPTS]
    alike, _ = unlisted_similarities(finding, aligned, HELD_OUT_CONCEPTS)
    matching = np.mean(alike >= finding.schema.constants.same_meaning)
    unlisted = [
        [f"found, of {len(unseen)}", f"{np.mean([bool(a.mention) for a in unseen]):.2f}"],
        ["two mentions match by embedding", f"{matching:.2f}"],
    ]
    return [
        Table(f"{len(corpus_sentences(True))} held-out sentences", ["Figure", *REGIONS], rows),
        Table("Findings that were never trained on", ["Figure", "Share"], unlisted),
    ]


def mix(candidates: Sequence[Candidate]) -> list[str]:
    sums = np.array([sum(c.errors[name] for c in candidates) for name in ERROR_CRITERIA])
    return [f"{share:.0%}" for share in sums / sums.sum()]


def main(model: str | None = None, peers: bool = True) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    trained = [c for case in training_cases(seed=0) for c in case.candidates]
    errors = Table("Mix of errors", ["Pairs", *ERROR_CRITERIA], [["training", *mix(trained)]])
    tables = [*reader_tables(model), region_table(model, peers), pair_table(model), errors]
    print(Document(tables, [RESAMPLING.describe("references")]).markdown())


if __name__ == "__main__":
    typer.run(main)

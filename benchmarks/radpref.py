"""Agreement with RadPref's radiologists, beside BLEU, ROUGE-L and BERTScore, as Markdown tables.

    python benchmarks/radpref.py FOLDER [--model FOLDER_OR_HUB_ID]

FOLDER is RadPref/ of github.com/rajpurkarlab/CRIMSON, or part of it in the same layout:
preference_data.json and radiologist_annotations/*.json. The other metrics need
`pip install ".[benchmarks]"`; --no-peers runs without them.
"""

import argparse
import json
import math
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from refine_metric import Scorer
from refine_metric.analysis.association import auc, kendall
from refine_metric.analysis.intervals import Bootstrap, Resampling, bootstrap_columns
from refine_metric.analysis.tables import Document, Table, p_text

if not __package__:  # run as a script
    sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.peers import peer_scores

SIDES = ("C1", "C2")
KINDS = ("false", "missing", "attribute")
OURS = "ReFINE"
ALL, FIRSTS = slice(None), slice(None, None, 2)  # every row; the first of each case

Rows = slice | np.ndarray
Scores = Mapping[str, np.ndarray]  # one metric's, by the name of the score; higher is better


@dataclass(frozen=True)
class RadPref:
    """A row a generated report; a case's two are neighbours."""

    cases: np.ndarray
    systems: np.ndarray
    predictions: list[str]
    references: list[str]
    marks: dict[str, np.ndarray]  # rating, errors and KINDS: [rows, raters], NaN where unrated
    attributes: Counter[str]  # attribute errors by kind, over all raters

    def mean(self, mark: str) -> np.ndarray:
        return np.nanmean(self.marks[mark], axis=1)


def read_radpref(folder: Path) -> RadPref:
    files = sorted(folder.glob("radiologist_annotations/*.json"))
    if not (files and (folder / "preference_data.json").is_file()):
        raise FileNotFoundError(
            f"{folder} needs preference_data.json and radiologist_annotations/*.json."
        )
    raters = [json.loads(file.read_bytes())["annotations"] for file in files]
    rows = []
    for case in json.loads((folder / "preference_data.json").read_bytes()):
        own = [rater.get(case["id"], {}) for rater in raters]
        notes = [n if all(n.get(s, {}).get("rating") for s in SIDES) else None for n in own]
        if any(notes):
            rows += [(case, side, [note and note[side] for note in notes]) for side in SIDES]
    if not rows:
        raise ValueError(f"No case in {folder} has been rated.")
    tallies = [[tally(note) if note else None for note in notes] for *_, notes in rows]
    return RadPref(
        cases=np.array([case["id"] for case, *_ in rows]),
        systems=np.array([case[f"{side}_source"] for case, side, _ in rows]),
        predictions=[case[f"{side}_report"] for case, side, _ in rows],
        references=[case["ground_truth_report"] for case, *_ in rows],
        marks={
            mark: np.array([[t[mark] if t else math.nan for t in row] for row in tallies], float)
            for mark in ("rating", "errors", *KINDS)
        },
        attributes=Counter(
            k for *_, notes in rows for n in notes if n for k in attribute_errors(n)
        ),
    )


def attribute_errors(note: dict) -> list[str]:
    """A finding with two wrong attributes has two errors."""
    errors = note.get("finding_errors", {}).values()
    return [kind for e in errors if e["error_type"] == "attribute" for kind in e["attributes"]]


def tally(note: dict) -> dict[str, float]:
    """One radiologist's marks for one report."""
    counts = {
        "false": sum(e["error_type"] == "false" for e in note.get("finding_errors", {}).values()),
        "missing": len(note.get("missing_findings", {})),
        "attribute": len(attribute_errors(note)),
    }
    return {**counts, "errors": sum(counts.values()), "rating": note["rating"]}


def refine_scores(data: RadPref, model: str | None) -> tuple[Scores, str]:
    errors, clinical = Scorer("errors", model=model), Scorer("clinical", model=model)
    counted = errors.score(data.predictions, data.references).per_report
    scores = {name: np.array(column) for name, column in counted.items()}
    scores["errors"] = scores.pop("total")
    scores["attributes"] = scores["wrong_location"] + scores["wrong_severity"]
    # A pair model has no clinical scale, so its total stands in.
    scores["clinical"] = scores["errors"]
    if any(rubric.scale == "clinical" for rubric in errors.checkpoint.config.rubrics):
        clinical.model = errors.model
        weighed = clinical.score(data.predictions, data.references)
        scores["clinical"] = np.array(weighed.per_report["total"])
    else:
        print("This model has no clinical scale: those rows show errors.", file=sys.stderr)
    return scores, errors.signature


@dataclass(frozen=True)
class Measure:
    label: str
    score: str  # which of ReFINE's; the other metrics have only one
    truth: np.ndarray
    statistic: Callable[[np.ndarray, np.ndarray], float]  # of scores and truth


def detection(scores: np.ndarray, present: np.ndarray) -> float:
    return auc(present, -scores)


def over_the_other(values: np.ndarray) -> np.ndarray:
    """Each report's value less that of its case's other report."""
    return values - values[np.arange(len(values)) ^ 1]


def preference_agreement(scores: np.ndarray, preferred: np.ndarray) -> float:
    """Over each rater's preference in each case, given as ``over_the_other``. A tie is a miss."""
    stated = np.abs(preferred) > 0
    agreed = np.sign(scores)[:, None] == np.sign(preferred)
    return float(agreed[stated].mean()) if stated.any() else math.nan


def measures(data: RadPref) -> list[Measure]:
    attribute = data.marks["attribute"]
    most = (attribute > 0).sum(1) > np.isfinite(attribute).sum(1) / 2
    either = "location + severity: AUC for an attribute error"
    return [
        Measure("clinical with the rating", "clinical", data.mean("rating"), kendall),
        Measure("errors with the error count", "errors", -data.mean("errors"), kendall),
        Measure("false_finding with false", "false_finding", -data.mean("false"), kendall),
        Measure("omitted_finding with missing", "omitted_finding", -data.mean("missing"), kendall),
        Measure(f"{either} by any rater", "attributes", data.mean("attribute") > 0, detection),
        Measure(f"{either} by most raters", "attributes", most, detection),
    ]


@dataclass(frozen=True)
class Benchmark:
    data: RadPref
    ours: Scores
    peers: Scores
    resampling: Resampling

    def scores(self, name: str) -> list[np.ndarray]:
        return [self.ours[name], *self.peers.values()]

    def by_case(
        self, statistic: Callable[..., float], rows: Rows, *columns: np.ndarray
    ) -> Bootstrap:
        return bootstrap_columns(
            statistic, [c[rows] for c in columns], self.data.cases[rows].tolist(), self.resampling
        )

    def correlations(self, rows: Rows) -> dict[str, list[Bootstrap]]:
        return {
            m.label: [self.by_case(m.statistic, rows, own, m.truth) for own in self.scores(m.score)]
            for m in measures(self.data)
        }

    def preferences(self) -> dict[str, list[Bootstrap]]:
        preferred = over_the_other(self.data.marks["rating"])
        stated = int((np.abs(preferred[FIRSTS]) > 0).sum())
        return {
            f"clinical: share of {stated} preferences matched": [
                self.by_case(preference_agreement, FIRSTS, over_the_other(own), preferred)
                for own in self.scores("clinical")
            ]
        }

    def table(self, title: str, figures: Mapping[str, Sequence[Bootstrap]]) -> Table:
        rows = [[label, *map(cell, row)] for label, row in figures.items()]
        return Table(title, ["Measure", OURS, *self.peers], rows)

    def tables(self) -> list[Table]:
        systems = self.data.systems
        overall = self.correlations(ALL) | self.preferences()
        title = f"All {len(systems)} reports (Kendall's tau-b, unless the row says otherwise)"
        tables = [self.table(title, overall)]
        if self.peers:
            rows = [
                [
                    label,
                    *(
                        f"{cell(gap)}, p {p_text(gap.p_values()[0])}"
                        for gap in (ours - p for p in peers)
                    ),
                ]
                for label, (ours, *peers) in overall.items()
            ]
            tables.append(
                Table(f"{OURS} minus each other metric, paired", ["Measure", *self.peers], rows)
            )
        for system in np.unique(systems):
            own = systems == system
            tables.append(
                self.table(f"The {own.sum()} reports by {system}", self.correlations(own))
            )
        return [*tables, self.radiologists(), error_mix(self.data)]

    def radiologists(self) -> Table:
        rows = [
            [mark, cell(self.by_case(among_raters, ALL, self.data.marks[mark]))]
            for mark in ("rating", "errors", "false", "missing")
        ]
        attributes = self.by_case(detection_among_raters, ALL, self.data.marks["attribute"])
        rows.append(["attribute (AUC for an error by any other)", cell(attributes)])
        title = "One radiologist against the mean of the others, averaged over radiologists"
        return Table(title, ["Mark", "Kendall's tau-b"], rows)


def among_raters(marks: np.ndarray) -> float:
    complete = marks[np.isfinite(marks).all(axis=1)]
    return float(np.mean([kendall(own, complete.sum(axis=1) - own) for own in complete.T]))


def detection_among_raters(marks: np.ndarray) -> float:
    complete = marks[np.isfinite(marks).all(axis=1)]
    return float(np.mean([auc(complete.sum(axis=1) > own, own) for own in complete.T]))


def cell(figure: Bootstrap) -> str:
    return figure.estimates()[0].text(2)


def error_mix(data: RadPref) -> Table:
    counts = {kind: int(np.nansum(data.marks[kind])) for kind in KINDS}
    total, readings = sum(counts.values()), np.isfinite(data.marks["rating"]).sum()
    counts |= {f"attribute: {kind}": count for kind, count in data.attributes.most_common()}
    rows = [
        [kind, str(count), f"{count / (total or 1):.1%}", f"{count / readings:.2f}"]
        for kind, count in counts.items()
    ]
    header = ["Error", "Marked", "Share", "A report"]
    return Table(f"The mix of errors in {readings} readings of a report", header, rows)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", help="a folder or a Hub id; by default the bundled model")
    parser.add_argument("--no-peers", action="store_true", help="leave out the other metrics")
    parser.add_argument("--resamples", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    try:
        resampling = Resampling(options.resamples, seed=options.seed)
        data = read_radpref(options.folder)
        ours, signature = refine_scores(data, options.model)
        peers = {} if options.no_peers else peer_scores(data.predictions, data.references)
    except (ValueError, OSError) as error:
        sys.exit(f"error: {error}")
    notes = [
        resampling.describe(f"{len(data.cases) // 2} cases"),
        "Marks are averaged over the radiologists. Each other metric has one score, which serves "
        "in every row.",
        f"Signature: {signature}",
    ]
    print(Document(Benchmark(data, ours, peers, resampling).tables(), notes).markdown(), end="")


if __name__ == "__main__":
    main()

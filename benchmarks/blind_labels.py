"""Agreement of the corpus's labels with a second model's, made without sight of them."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml
from sklearn.metrics import cohen_kappa_score

from refine_metric.analysis.association import kendall
from refine_metric.analysis.tables import Document, Table
from refine_metric.rubrics import ERROR_CRITERIA, MRSCORE_POINTS
from refine_metric.synthetic.corpus_files import (
    corpus_cases,
    corpus_schema,
    corpus_sentences,
    read_sentences,
)
from refine_metric.synthetic.marks import Mark, MarkedSentence

DATA = Path(__file__).with_name("data")
LABELS = ("Observation", "Organ", "Exact site", "Certainty", "Side", "Severity", "Descriptors")


def labels(mark: Mark) -> dict[str, object]:
    """What a mark says under each heading of ``LABELS``."""
    schema = corpus_schema()
    core, descriptors = schema.attributes.core, schema.attributes.descriptors
    return {
        "Observation": mark.concept.observation,
        "Organ": {schema.sites.organ(site) for site in mark.sites},
        "Exact site": mark.sites,
        "Certainty": mark.choice(core["certainty"]),
        "Side": mark.choice(core["side"]),
        "Severity": mark.choice(core["severity"]),
        "Descriptors": mark.attributes
        & {v for name in descriptors for v in schema.attributes.choices[name]},
    }


def agreement(name: str, pairs: list[tuple]) -> list[str]:
    first, second = zip(*pairs, strict=True)
    return [
        name,
        f"{np.mean([a == b for a, b in pairs]):.1%}",
        f"{cohen_kappa_score(first, second):.2f}",
    ]


def twins(first: MarkedSentence, second: MarkedSentence) -> Iterator[tuple[Mark, Mark]]:
    """The marks of two labellings that lie on the same words, each used once."""
    left = list(second.marks)
    for mark in first.marks:
        if twin := next((m for m in left if m.start < mark.end and m.end > mark.start), None):
            left.remove(twin)
            yield mark, twin


def region_row(name: str, sentences: list[tuple[MarkedSentence, MarkedSentence]]) -> list[str]:
    agreed = defaultdict(list)
    for first, second in sentences:
        for mark, twin in twins(first, second):
            ours, theirs = labels(mark), labels(twin)
            for label in LABELS:
                if label != "Descriptors" or not (first.partial or second.partial):
                    agreed[label].append(ours[label] == theirs[label])
    marks = sum(len(first.marks) + len(second.marks) for first, second in sentences)
    shared = len(agreed["Observation"])
    shares = (f"{np.mean(agreed[label]):.1%}" if agreed[label] else "" for label in LABELS)
    return [name, str(len(sentences)), str(shared), f"{2 * shared / marks:.1%}", *shares]


def sentence_table() -> Table:
    originals = {s.text.lower(): s for s in corpus_sentences() + corpus_sentences(validation=True)}
    both = [(originals[s.text.lower()], s) for s in read_sentences(DATA / "blind-sentences.txt")]
    regions = defaultdict(list)
    for first, second in both:
        regions[first.folder].append((first, second))
    return Table(
        "Sentences: agreement on the findings that both labellings mark",
        ["Region", "Sentences", "Findings", "Words (F1)", *LABELS],
        [*(region_row(name, regions[name]) for name in sorted(regions)), region_row("all", both)],
    )


def pair_table() -> Table:
    cases = corpus_cases() + corpus_cases(validation=True)
    originals = {(case.reference, c.text): c for case in cases for c in case.candidates}
    again = yaml.safe_load((DATA / "blind-pairs.yaml").read_bytes())
    both = [(originals[entry["reference"], entry["text"]], entry) for entry in again]
    rows = [
        *(
            agreement(
                name, [(c.errors[name] >= 0.5, e["errors"].get(name, 0) >= 0.5) for c, e in both]
            )
            for name in ERROR_CRITERIA
        ),
        *(
            agreement(name, [(name in c.fails, name in e["fails"]) for c, e in both])
            for name in MRSCORE_POINTS
        ),
    ]
    totals = np.array(
        [
            (sum(c.errors.values()), sum(e["errors"].values()), c.rating, e["rating"])
            for c, e in both
        ]
    ).T
    title = (
        f"{len(both)} pairs: tau-b {kendall(*totals[:2]):.2f} for the error count, "
        f"{kendall(*totals[2:]):.2f} for the rating"
    )
    return Table(title, ["Criterion", "Agreement", "Kappa"], rows)


if __name__ == "__main__":
    print(Document([sentence_table(), pair_table()]).markdown())

"""Agreement of the corpus's labels with a second model's, made without sight of them."""

from collections import defaultdict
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
from refine_metric.synthetic.marks import Mark

DATA = Path(__file__).with_name("data")


def labels(mark: Mark) -> dict[str, str]:
    attributes = corpus_schema().attributes
    sets = {"zone": attributes.zones, "tip": attributes.tips, "dx": ("dx",), "sized": ("sized",)}
    return {
        "observation": mark.concept.observation,
        "site": ",".join(sorted(mark.sites)),
        **{name: mark.choice(values) for name, values in attributes.core.items()},
        **{name: ",".join(sorted(mark.attributes.intersection(v))) for name, v in sets.items()},
    }


def agreement(name: str, pairs: list[tuple]) -> list[str]:
    first, second = zip(*pairs, strict=True)
    return [
        name,
        f"{np.mean([a == b for a, b in pairs]):.1%}",
        f"{cohen_kappa_score(first, second):.2f}",
    ]


def sentence_table() -> Table:
    originals = {s.text: s for s in corpus_sentences() + corpus_sentences(validation=True)}
    again = read_sentences(DATA / "blind-sentences.txt")
    values, marks = defaultdict(list), 0
    for second in again:
        first = originals[second.text]
        marks += len(first.marks) + len(second.marks)
        left = list(second.marks)
        for mark in first.marks:
            if twin := next((m for m in left if m.start < mark.end and m.end > mark.start), None):
                left.remove(twin)
                for name, value in labels(mark).items():
                    values[name].append((value, labels(twin)[name]))
    rows = [
        ["which words are findings (F1)", f"{2 * len(values['observation']) / marks:.1%}", ""],
        *(agreement(name, pairs) for name, pairs in values.items()),
    ]
    return Table(f"{len(again)} sentences", ["Label", "Agreement", "Kappa"], rows)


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

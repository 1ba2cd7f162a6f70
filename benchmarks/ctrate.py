"""The bundled extractor's `ctrate` labels against those that people gave to chest CT reports.

    python benchmarks/ctrate.py reports.jsonl [--model FOLDER] [--limit N] [--mistakes LABEL]

Each line of the file has an `id`, the report as `text`, and `labels`, which maps each of CT-RATE's
18 labels to 0 or 1.
"""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from refine_metric import Scorer
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.label_table import accuracy_table
from refine_metric.analysis.tables import Document
from refine_metric.labels.extractor import Labelled
from refine_metric.labels.label_set import load_label_set, spelled
from refine_metric.text.sentences import split_sentences

CTRATE = load_label_set("ctrate")
RESAMPLING = Resampling()
STEM = 5  # letters of a word, enough to find "atelectatic" for "Atelectasis"

Row = Mapping[str, Any]


def mistakes(label: str, rows: Sequence[Row], found: Sequence[Labelled]) -> Iterator[str]:
    """A missed label has no supporting sentence, so those that share a word with it are shown."""
    stems = [word[:STEM] for word in label.lower().split() if len(word) >= STEM]
    for row, labelled in zip(rows, found, strict=True):
        text = row["text"]
        if label in labelled.positive and not row["labels"][label]:
            yield f"false positive, {row['id']}:\n    {text[slice(*labelled.positive[label])]}"
        elif label not in labelled.positive and row["labels"][label]:
            sentences = dict.fromkeys(text[s.start : s.end] for s in split_sentences(text))
            near = [one for one in sentences if any(stem in one.lower() for stem in stems)]
            yield "\n    ".join([f"false negative, {row['id']}:", *(near or [text])])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("reports", type=Path, help="labelled reports as JSON Lines")
    parser.add_argument("--model", help="a checkpoint, in place of the bundled model")
    parser.add_argument("--limit", type=int, help="use only the first N reports")
    parser.add_argument(
        "--mistakes",
        metavar="LABEL",
        action="append",
        default=[],
        choices=CTRATE.names,
        type=lambda name: spelled(name, CTRATE.names) or name,
        help="also print the sentences behind this label's mistakes; repeatable",
    )
    arguments = parser.parse_args()

    lines = arguments.reports.read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines if line.strip()][: arguments.limit]
    truth = [[name for name in CTRATE.names if row["labels"][name]] for row in rows]
    scorer = Scorer(CTRATE.name, model=arguments.model)
    labelled = scorer.scoring.extractor.extract(row["text"] for row in rows)
    found = [labelled[row["text"]] for row in rows]

    extracted = [one.positive for one in found]
    table = accuracy_table("Against people's labels", CTRATE.names, extracted, truth, RESAMPLING)
    in_scope = sum(not one.out_of_scope for one in found)
    notes = [
        f"In scope: {in_scope / len(rows):.1%} ({in_scope:,} of {len(rows):,} reports).",
        RESAMPLING.describe("reports"),
        f"Signature: {scorer.signature}",
    ]
    print(Document([table], notes).markdown(), end="")
    for label in arguments.mistakes:
        print(f"\n{label}: {CTRATE.labels[label].means}\n", *mistakes(label, rows, found), sep="\n")


if __name__ == "__main__":
    main()

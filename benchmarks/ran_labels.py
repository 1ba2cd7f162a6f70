"""The bundled Ran Score extractor against the labels and MeSH codes of IU X-ray.

    python benchmarks/ran_labels.py reports.jsonl [--model FOLDER] [--limit N]

Each line of the file has `findings`, `impression`, `mesh` (Open-i's codes, such as
"Opacity/lung/base") and `labels` (as published with NegBio, or null).
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from refine_metric import Scorer
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.label_table import accuracy_table
from refine_metric.analysis.tables import Document
from refine_metric.labels import f1
from refine_metric.labels.label_set import load_label_set

TRUTH = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
RESAMPLING = Resampling()
RAN = load_label_set("ran")

Row = Mapping[str, Any]


def text_of(row: Row) -> str:
    sections = ((name, (row[name] or "").strip()) for name in ("findings", "impression"))
    return "\n".join(f"{name.title()}: {text}" for name, text in sections if text)


def has_code(row: Row, patterns: Sequence[str]) -> bool:
    """A pattern is a heading, then qualifiers that the code must have, or with "!" must lack."""
    for code in row["mesh"]:
        heading, *qualifiers = (part.strip().lower() for part in code.split("/"))
        for wanted, *needs in (pattern.lower().split("/") for pattern in patterns):
            met = ((need.lstrip("!") in qualifiers) != need.startswith("!") for need in needs)
            if heading == wanted and all(met):
                return True
    return False


def mesh_labels(row: Row) -> list[str]:
    found = [label for label, patterns in TRUTH["mesh"].items() if has_code(row, patterns)]
    return found or [RAN.no_finding]


def published_labels(row: Row) -> list[str]:
    return [label for label, column in TRUTH["published"].items() if row["labels"][column]]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("reports", type=Path, help="IU X-ray as JSON Lines")
    parser.add_argument("--model", help="a checkpoint, in place of the bundled model")
    parser.add_argument("--limit", type=int, help="use only the first N reports")
    arguments = parser.parse_args()

    lines = arguments.reports.read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines if line.strip()][: arguments.limit]
    published = [row for row in rows if row["labels"] is not None]
    coded = [row for row in rows if text_of(row) and not has_code(row, TRUTH["not_coded"])]

    scorer = Scorer("ran", model=arguments.model)

    def extracted(some: Sequence[Row], uncertain: Any) -> list[Any]:
        own = Scorer("ran", model=arguments.model, uncertain=uncertain)
        own.model = scorer.model
        labelled = own.scoring.extractor.extract(map(text_of, some))
        return [labelled[text_of(row)].positive for row in some]

    five = list(TRUTH["published"])
    others = [label for label in RAN.names if label not in five]
    by_policy = extracted(coded, "paper")
    truth = [mesh_labels(row) for row in coded]
    tables = [
        accuracy_table(
            "Against the published labels; default hedges",
            five,
            extracted(published, "paper"),
            [published_labels(row) for row in published],
            RESAMPLING,
        ),
        accuracy_table(
            "Against the published labels; hedges positive for Atelectasis only",
            five,
            extracted(published, dict.fromkeys(five, "negative") | {"Atelectasis": "positive"}),
            [published_labels(row) for row in published],
            RESAMPLING,
        ),
        accuracy_table(
            "The other labels, against MeSH codes; default hedges",
            others,
            by_policy,
            truth,
            RESAMPLING,
        ),
    ]
    positives = f1.label_matrix(truth, others).sum(0)
    few = [others[n] for n in np.flatnonzero(positives < TRUTH["few_positives"])]
    notes = [
        RESAMPLING.describe("reports"),
        "ChestX-ray8's labeller has a published mean F1 of 0.86 on the first five labels.",
        f"No outside check, as the codes give under {TRUTH['few_positives']} positives: "
        f"{', '.join(few) or 'none'}.",
        f"Model {scorer.checkpoint.fingerprint}.",
    ]
    print(Document(tables, notes).markdown(), end="")


if __name__ == "__main__":
    main()

"""How many texts are flagged out_of_scope: python benchmarks/scope.py benchmarks/data/scope.jsonl

Each line of the file has a `text` that is not an English radiology report in scope, and its `kind`.
"""

import json
import warnings
from pathlib import Path

import typer
from shares import share_text

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning


def main(path: Path, model: str | None = None) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    texts = [row["text"] for row in rows]
    result = Scorer(model=model).score(texts, texts)
    flagged: dict[str, list[bool]] = {"all": []}
    for row, flags in zip(rows, result.flags, strict=True):
        for kind in ("all", row["kind"]):
            flagged.setdefault(kind, []).append("out_of_scope" in flags)
    table = [[kind, f"{sum(own)} of {len(own)}", share_text(own)] for kind, own in flagged.items()]
    notes = [f"Signature: {result.signature}"]
    print(Document([Table("Flagged", ["Kind", "Texts", "Share"], table)], notes).markdown())


if __name__ == "__main__":
    typer.run(main)

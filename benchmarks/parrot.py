"""Five checks on PARROT's reports of every region, which need no ratings.

    python benchmarks/parrot.py conclusions.jsonl [--model FOLDER] [--no-peers]

Each line has a report's `findings`, its `conclusion`, the conclusion with only its sides changed
(`flipped`), and its `area`. They come from github.com/BastienLeGuellec/PARROT_rating.

| check               | holds when                                                              |
| wrong side costs    | against the findings, `flipped` has at least 0.25 more errors           |
| read as location    | `flipped` against the conclusion has a wrong_location below -0.25       |
| no false finding    | the conclusion against the findings has a false_finding above -0.5      |
| own beats another's | the conclusion scores higher against its own findings than the next's   |
| in scope            | the conclusion against the findings is not flagged                      |

The text metrics have no unit, so for them a wrong side costs if it lowers the score at all.
"""

import json
import warnings
from pathlib import Path

import numpy as np
import typer
from peers import peer_scores
from shares import share_text

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.scorer import OutOfScopeWarning

# A report counts under the first region that has a word of its area.
REGIONS = {
    "head and neck": ("head", "brain", "neck", "pituitary", "orbit"),
    "abdomen and pelvis": ("abdomen", "pelvis", "testis"),
    "chest": ("chest",),
    "spine": ("spine",),
    "breast": ("breast",),
    "limbs": ("",),
}


def region_of(area: str) -> str:
    return next(name for name, words in REGIONS.items() if any(w in area.lower() for w in words))


def checks(rows: list[dict[str, str]], model: str | None) -> tuple[dict[str, np.ndarray], str]:
    findings, conclusions, flipped = (
        [r[k] for r in rows] for k in ("findings", "conclusion", "flipped")
    )
    errors, clinical = Scorer("errors", model=model), Scorer("clinical", model=model)
    clinical.model = errors.model

    def scores(scorer: Scorer, predictions: list[str], references: list[str], name: str = "total"):
        return np.array(scorer.score(predictions, references).per_report[name])

    own = errors.score(conclusions, findings)
    others = [*findings[1:], findings[0]]
    held = {
        "wrong side costs": own.per_report["total"] - scores(errors, flipped, findings) >= 0.25,
        "read as location": scores(errors, flipped, conclusions, "wrong_location") < -0.25,
        "no false finding": np.array(own.per_report["false_finding"]) > -0.5,
        "own beats another's": scores(clinical, conclusions, findings)
        > scores(clinical, conclusions, others),
        "in scope": np.array(["out_of_scope" not in flags for flags in own.flags]),
    }
    return held, own.signature


def peer_table(rows: list[dict[str, str]]) -> Table:
    findings, conclusions = ([row[key] for row in rows] for key in ("findings", "conclusion"))
    predictions = [*conclusions, *(row["flipped"] for row in rows), *conclusions]
    scores = peer_scores(predictions, [*findings, *findings, *findings[1:], findings[0]])
    table = []
    for name, values in scores.items():
        own, flipped, another = values.reshape(3, -1)
        table.append([name, share_text(own > flipped), share_text(own > another)])
    return Table("Text metrics", ["Metric", "wrong side costs", "own beats another's"], table)


def main(path: Path, model: str | None = None, peers: bool = True) -> None:
    warnings.simplefilter("ignore", OutOfScopeWarning)
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    held, signature = checks(rows, model)
    regions = np.array([region_of(row["area"]) for row in rows])
    groups = {"all": regions == regions} | {name: regions == name for name in REGIONS}
    table = [
        [name, str(own.sum()), *(share_text(values[own]) for values in held.values())]
        for name, own in groups.items()
        if own.any()
    ]
    tables = [Table("ReFINE", ["Region", "Reports", *held], table)]
    tables += [peer_table(rows)] if peers else []
    print(Document(tables, ["Wilson's 95% intervals.", f"Signature: {signature}"]).markdown())


if __name__ == "__main__":
    typer.run(main)

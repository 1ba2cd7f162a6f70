"""What ``score --output`` writes: a row a report."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from refine_metric.files.pairs import Pair
from refine_metric.scoring.result import Result


@dataclass(frozen=True)
class ScoreRows:
    path: Path
    text: bool  # whether the rows hold the reports
    several_references: bool  # then every row's is a list, so that the column has one type

    def of(self, pairs: Sequence[Pair], part: Result) -> list[dict[str, Any]]:
        own: dict[str, list[Any]] = {"id": [pair.id for pair in pairs], "flags": part.flags}
        if self.text:
            own["prediction"] = [pair.prediction for pair in pairs]
            own["reference"] = [
                pair.references if self.several_references else pair.reference for pair in pairs
            ]
        if part.explanations is not None:
            own["explanations"] = part.explanations
            if self.path.suffix.lower() == ".parquet":  # its first part may show no such type
                own["explanations"] = [json.dumps(row) for row in part.explanations]
        if clash := own.keys() & part.per_report.keys():
            raise ValueError(f"--output has its own column {min(clash)}. Rename that criterion.")
        columns = {"id": own["id"], **part.per_report, **own}
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

"""``score`` on two label files."""

import json
from collections import Counter
from pathlib import Path

import typer

from refine_metric.cli.score.table import print_scores
from refine_metric.files import Table, write_rows
from refine_metric.labels.label_files import is_label_table, score_label_tables
from refine_metric.labels.label_set import LabelSet
from refine_metric.scoring.options import Options


def are_label_files(predictions: Table, references: Table | None, label_set: LabelSet) -> bool:
    labelled = [
        t for t in (predictions, references) if t is not None and is_label_table(t, label_set)
    ]
    if len(labelled) == 1:
        raise ValueError(
            f"{labelled[0].name} holds labels, so the other side needs a label file too. "
            f"Write one with: refine-metric labels REPORTS --config {label_set.name} --output FILE"
        )
    return bool(labelled)


def score_label_files(
    label_set: LabelSet,
    options: Options,
    predictions: Table,
    references: Table,
    id_column: str | None,
    common_ids: bool,
    as_json: bool,
    output: Path | None,
    needs_text: bool,
) -> None:
    if needs_text or any((options.uncertain, options.endpoint, options.model)):
        raise ValueError(
            "These files hold labels and no reports, so --explain, --html, --uncertain, --endpoint "
            "and --model do not apply. Give the last three to `refine-metric labels`."
        )
    ids, result = score_label_tables(
        predictions, references, label_set, options.zero_division, id_column, common_ids
    )
    if output:
        columns = {"id": ids, **result.per_report, "flags": result.flags}
        rows = zip(*columns.values(), strict=True)
        write_rows(output, (dict(zip(columns, row, strict=True)) for row in rows))
        typer.echo(f"Wrote {output}", err=True)
    if as_json:
        typer.echo(json.dumps(result.to_dict()))
    else:
        print_scores(result, len(ids), Counter(f for row in result.flags for f in row), label_set)

"""``refine-metric findings``: what each report says, as a table."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.row_output import write_or_print
from refine_metric.cli.shared_options import IdColumn, TextColumn, with_scorer
from refine_metric.files import FileOptions, check_rows_output, read_reports
from refine_metric.models.reported_finding import ReportedFinding
from refine_metric.scorer import Scorer
from refine_metric.scoring.options import LABELS_ONLY

# Options of `score` that mean nothing without a reference.
_NOT_OFFERED = ("config", "weight", "rubric", "skip_empty_references", "truncate", *LABELS_ONLY)


@with_scorer(without=(*_NOT_OFFERED, "workers"))
@with_file_options
def findings(
    scorer: Scorer,
    file_options: FileOptions,
    reports: Annotated[
        Path,
        typer.Argument(
            help="CSV, TSV, JSON, JSONL, Parquet, xlsx, or text with a report a line; - for stdin."
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .csv or other table to write. Default: stdout."),
    ] = None,
    text: Annotated[bool, typer.Option(help="Put each finding's own words in its row.")] = True,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
) -> None:
    """List what reports assert and deny, a row a finding. No reference is needed."""
    if output:
        check_rows_output(output, (reports,))
    read = read_reports(reports, text_column, id_column, **file_options)
    if not any(map(str.strip, read.texts)):
        raise ValueError(f"Every report in {reports} is empty. Choose a column with --text-column.")
    rows = [
        {"id": name, **finding.to_dict(), "text": report[slice(*finding.span)]}
        for name, report, own in zip(read.ids, read.texts, scorer.findings(read.texts), strict=True)
        for finding in own
    ]
    columns = ["id", *(field.name for field in fields(ReportedFinding)), *["text"] * text]
    write_or_print(rows, columns, output)

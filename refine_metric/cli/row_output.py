"""Where a command's rows go: to ``--output``, or to stdout as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import typer

from refine_metric.cli.streams import use_utf8
from refine_metric.files import write_rows
from refine_metric.files.formulas import guard

Rows = Sequence[Mapping[str, Any]]


def write_or_print(rows: Rows, columns: Sequence[str], output: Path | None) -> None:
    if output:
        write_rows(output, rows, columns)
        typer.echo(f"Wrote {output}", err=True)
    else:
        use_utf8()
        typer.echo(as_csv(rows, columns), nl=False)


def as_csv(rows: Rows, columns: Sequence[str]) -> str:
    lines = [columns, *([row.get(name) for name in columns] for row in rows)]
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in line] for line in lines
    )
    return text.getvalue()

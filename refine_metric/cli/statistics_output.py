"""Where the tables of ``compare`` and ``agreement`` go."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from refine_metric.cli.row_output import as_csv
from refine_metric.cli.streams import use_utf8
from refine_metric.files import check_output, write_text

if TYPE_CHECKING:
    from refine_metric.analysis.tables import Document

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsMarkdown = Annotated[bool, typer.Option("--markdown", help="Print Markdown tables.")]
AsLatex = Annotated[bool, typer.Option("--latex", help="Print LaTeX tables, for booktabs.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print the main table as CSV.")]
OutputFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Also write a .md, .tex, .csv or .json file. Repeatable.",
    ),
]

_SUFFIXES = (".json", ".md", ".tex", ".csv")


@dataclass(frozen=True)
class Output:
    printed: str | None  # the suffix of the format on stdout, or None for the terminal's tables
    files: Sequence[Path]

    @classmethod
    def checked(
        cls,
        as_json: bool,
        markdown: bool,
        latex: bool,
        csv: bool,
        files: Sequence[Path],
        inputs: Sequence[Path],
    ) -> "Output":
        """Refuse a mistake now, not after the scoring."""
        asked = [s for s, on in zip(_SUFFIXES, (as_json, markdown, latex, csv), strict=True) if on]
        if len(asked) > 1:
            raise ValueError(
                "Give one of --json, --markdown, --latex and --csv. --output writes several."
            )
        for file in files:
            if file.suffix.lower() not in _SUFFIXES:
                raise ValueError(f"Cannot write {file}: --output takes .md, .tex, .csv or .json.")
            check_output(file, inputs)
        return cls(asked[0] if asked else None, files)

    def save(self, document: "Document", content: Mapping[str, Any]) -> None:
        """Call it before ``print``, so that a closed pipe loses nothing."""
        for file in self.files:
            write_text(file, _text(file.suffix.lower(), document, content))

    def print(self, document: "Document", content: Mapping[str, Any]) -> None:
        if self.printed:
            use_utf8()
            typer.echo(_text(self.printed, document, content), nl=False)
        else:
            document.show()


def _text(suffix: str, document: "Document", content: Mapping[str, Any]) -> str:
    if suffix == ".json":
        return json.dumps(content, indent=1, allow_nan=False) + "\n"
    if suffix == ".csv":
        return as_csv(document.records, list(document.records[0]))
    return document.markdown() if suffix == ".md" else document.latex()

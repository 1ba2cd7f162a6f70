"""Where the tables of ``compare`` and ``agreement`` go."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from refine_metric.files import check_output, write_text

if TYPE_CHECKING:
    from refine_metric.analysis.tables import Document

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsMarkdown = Annotated[bool, typer.Option("--markdown", help="Print Markdown tables.")]
AsLatex = Annotated[bool, typer.Option("--latex", help="Print LaTeX tables, for booktabs.")]
OutputFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Also write a .md, .tex or .json file. Repeatable."
    ),
]

_SUFFIXES = (".json", ".md", ".tex")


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
        files: Sequence[Path],
        inputs: Sequence[Path],
    ) -> "Output":
        """Refuse a mistake now, not after the scoring."""
        asked = [s for s, on in zip(_SUFFIXES, (as_json, markdown, latex), strict=True) if on]
        if len(asked) > 1:
            raise ValueError("Give one of --json, --markdown and --latex. --output writes several.")
        for file in files:
            if file.suffix.lower() not in _SUFFIXES:
                raise ValueError(f"Cannot write {file}: --output takes .md, .tex or .json.")
            check_output(file, inputs)
        return cls(asked[0] if asked else None, files)

    def write(self, document: "Document", content: Mapping[str, Any]) -> None:
        as_json = json.dumps(content, indent=1, allow_nan=False) + "\n"
        texts = dict(zip(_SUFFIXES, (as_json, document.markdown(), document.latex()), strict=True))
        # Files first, so that a closed pipe loses nothing.
        for file in self.files:
            write_text(file, texts[file.suffix.lower()])
        if self.printed:
            typer.echo(texts[self.printed], nl=False)
        else:
            document.show()

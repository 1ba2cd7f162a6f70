"""The options that only ``compare`` has."""

from pathlib import Path
from typing import Annotated, Any

import typer

_TABLE, _ERRORS = "Further columns", "Error analysis"


def _option(flag: str, metavar: str | None, panel: str, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel=panel)


Also = Annotated[
    list[str] | None,
    _option(
        "--also",
        "NAMES",
        _TABLE,
        "Other configs, label figures such as ran_micro_f1, bleu1 to bleu4, rouge_l and cider.",
    ),
]
AlsoColumn = Annotated[
    list[str] | None,
    _option("--also-column", "NAME", _TABLE, "A score a report in the systems' files. Repeatable."),
]
AlsoColumnLower = Annotated[
    list[str] | None,
    _option("--also-column-lower", "NAME", _TABLE, "The same, for a score where lower is better."),
]
Tokenizer = Annotated[
    str,
    _option(
        "--tokenizer",
        "NAME",
        _TABLE,
        "For BLEU, ROUGE-L and CIDEr: words, no-punctuation or whitespace.",
    ),
]
ByFinding = Annotated[
    bool, _option("--by-finding", None, _ERRORS, "Each finding's precision, recall and errors.")
]
GroupByColumn = Annotated[
    list[str] | None,  # a list, to refuse a second column and not drop the first
    _option("--group-by", "COLUMN", _ERRORS, "Split the tables by a column, or by region."),
]
ChangesPage = Annotated[
    Path | None,
    _option("--html", "FILE", _ERRORS, "Write a page of what changed between two systems."),
]
Between = Annotated[
    tuple[str, str] | None,
    _option("--between", "BEFORE AFTER", _ERRORS, "Those two, by name, if there are more."),
]
PageRows = Annotated[
    int,
    typer.Option(
        "--html-rows",
        min=1,
        metavar="N",
        help="How many worse and how many better reports that page shows.",
        rich_help_panel=_ERRORS,
    ),
]

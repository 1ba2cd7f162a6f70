"""The options of every command that reads a file.

::

    @with_scorer()
    @with_file_options
    def score(scorer: Scorer, file_options: FileOptions, pairs: Path) -> None:
        read_pairs(pairs, **file_options)
"""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from refine_metric.files import FileOptions


def _option(kind: Any, flag: str, metavar: str | None, text: str) -> Any:
    panel = "Reading files"
    option = typer.Option(
        flag, metavar=metavar, help=text, rich_help_panel=panel, show_default=False
    )
    return Annotated[kind | None, option]


_OFFERED = {
    "encoding": _option(
        str, "--encoding", "NAME", "That of files which are not Unicode, such as shift_jis."
    ),
    "split": _option(
        str, "--split", "NAME", "The JSON key, sheet or value of the column 'split' to read."
    ),
    "quotes": _option(
        bool, "--quotes/--no-quotes", None, "Whether quotation marks enclose cells in CSV and TSV."
    ),
}


def with_file_options(command: Callable[..., None]) -> Callable[..., None]:
    """Replace the command's parameter ``file_options`` by --encoding, --split and --quotes."""

    @wraps(command)
    def run(**given: Any) -> None:
        options = {name: given.pop(name, None) for name in _OFFERED}
        command(file_options=FileOptions(**options), **given)  # type: ignore[typeddict-item]

    keyword = inspect.Parameter.KEYWORD_ONLY
    own = inspect.signature(command).parameters.values()
    parameters = [
        *(one.replace(kind=keyword) for one in own if one.name != "file_options"),
        *(inspect.Parameter(n, keyword, default=None, annotation=a) for n, a in _OFFERED.items()),
    ]
    # Typer reads a command's options from these two.
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in parameters}
    return run

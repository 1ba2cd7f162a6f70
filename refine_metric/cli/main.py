"""The ``refine-metric`` command. Modules here import anything slow inside their functions."""

import sys
import warnings
from importlib import import_module
from typing import Annotated

import typer

from refine_metric import __version__
from refine_metric.cli.signals import unwinding_when_terminated
from refine_metric.cli.streams import checked_stdout

COMMANDS = (
    "score",
    "compare",
    "findings",
    "agreement",
    "labels",
    "tune_prompts",
    "dataset",
    "train",
    "publish",
    "register",
    "leaderboard",
)

# Pretty tracebacks would print local variables, which hold reports.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for _name in COMMANDS:
    _module = import_module(f"refine_metric.cli.{_name}")
    app.command(_name.replace("_", "-"))(getattr(_module, _name))


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"refine-metric {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Score generated radiology reports. A research tool, not a medical device."""
    context.with_resource(unwinding_when_terminated())


def main() -> None:
    """Run a command. A user's mistake prints one line and no traceback."""
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    try:
        with checked_stdout():
            app()
    except (ValueError, TypeError, OSError) as error:
        message = str(error).replace("Pass truncate=True", "Pass --truncate")
        message = message.replace("Pass skip_empty_references=True", "Pass --skip-empty-references")
        typer.echo(f"error: {' '.join(message.split())}", err=True)
        sys.exit(1)

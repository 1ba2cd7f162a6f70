"""The prompt loop on the terminal: the mistakes, the proposal, and the clinician's choice."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import typer

from refine_metric.analysis.tuning_summary import f1_text
from refine_metric.files.names import list_some
from refine_metric.labels.tuning.loop import Measurement, Trial
from refine_metric.labels.tuning.ratings import Rated

_NO_PROPOSAL = "The LLM proposed nothing usable."


class Unattended:
    """Tries every proposal. Its output ends up in logs, so it names reports by id alone."""

    def __init__(self, examples: int) -> None:
        self._examples = examples

    def review(self, measured: Measurement, proposal: str | None) -> str | None:
        typer.echo(_heading(measured), err=True)
        for kind, reports in _mistakes(measured):
            typer.echo(f"  {kind}: {list_some([r.id for r in reports], self._examples)}", err=True)
        if proposal is None:
            typer.echo(_NO_PROPOSAL, err=True)
        return proposal


class Clinician:
    class Stop(Exception):
        """The clinician has seen enough."""

    def __init__(self, examples: int, spare_stdout: bool) -> None:
        self._examples, self._spare_stdout = examples, spare_stdout

    def review(self, measured: Measurement, proposal: str | None) -> str | None:
        with redirect_stdout(sys.stderr if self._spare_stdout else sys.stdout):
            self._show(measured, proposal)
            try:
                return _choose(measured.question, proposal)
            except EOFError:
                typer.echo("\nNo more input. To run with no clinician, pass --unattended.")
                raise self.Stop from None

    def _show(self, measured: Measurement, proposal: str | None) -> None:
        typer.secho(_heading(measured), bold=True)
        for kind, reports in _mistakes(measured):
            typer.echo(f"  {kind}:")
            for report in reports[: self._examples]:
                typer.echo(f"    {_plain(report.id)}: {_plain(report.text)}")
            if len(reports) > self._examples:
                typer.echo(f"    and {len(reports) - self._examples} more")
        typer.echo(f"Now:      {measured.question}")
        typer.echo(f"Proposed: {proposal}" if proposal else _NO_PROPOSAL)


def _choose(question: str, proposal: str | None) -> str | None:
    choices = ["accept"] * bool(proposal) + ["edit", "reject", "stop"]
    menu = ", ".join(f"[{choice[0]}]{choice[1:]}" for choice in choices)
    while True:
        typed = input(f"{menu}? ").strip().lower()
        match [choice for choice in choices if typed and choice.startswith(typed)]:
            case ["accept"]:
                return proposal
            case ["reject"]:
                return None
            case ["stop"]:
                raise Clinician.Stop
            case ["edit"]:
                with _typed_already(proposal or question):
                    if edited := input("Question: ").strip():
                        return edited


@contextmanager
def _typed_already(text: str) -> Iterator[None]:
    """Put the text on the input line, where the terminal allows it."""
    try:
        import readline
    except ImportError:
        yield
        return
    readline.set_startup_hook(lambda: readline.insert_text(text))
    try:
        yield
    finally:
        readline.set_startup_hook()


def print_trial(trial: Trial) -> None:
    start = f"Round {trial.round}, {trial.before.label}:"
    if trial.after is None:
        typer.echo(f"{start} no revision tried.", err=True)
        return
    change = f"F1 {f1_text(trial.before.f1)} to {f1_text(trial.after.f1)}"
    verdict = "kept" if trial.kept else "dropped, as it does not help"
    typer.echo(f"{start} {change}; {verdict}.", err=True)


def _heading(measured: Measurement) -> str:
    unreadable = f", unreadable answers {measured.unreadable}" if measured.unreadable else ""
    return (
        f"\n{measured.label}: F1 {f1_text(measured.f1)}, positives {measured.support}{unreadable}"
    )


def _mistakes(measured: Measurement) -> list[tuple[str, list[Rated]]]:
    kinds = {
        "False negatives (the raters say 1)": measured.false_negatives,
        "False positives (the raters say 0)": measured.false_positives,
    }
    return [(kind, reports) for kind, reports in kinds.items() if reports]


def _plain(text: str) -> str:
    """On one line, and with no character that a terminal would obey."""
    return "".join(filter(str.isprintable, " ".join(text.split())))

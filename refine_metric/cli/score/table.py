"""What ``score`` prints for people."""

from collections.abc import Mapping, Sequence

import typer

from refine_metric.files.review_page import Review, figure
from refine_metric.labels.label_set import LabelSet
from refine_metric.scoring.result import Result


def print_scores(
    result: Result, count: int, flags: Mapping[str, int], label_set: LabelSet | None
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table("criterion", Column("score", justify="right"), box=box.SIMPLE, show_edge=False)
    for name, value in result.sub_scores.items():
        table.add_row(name, figure(value))
    table.add_section()
    table.add_row("total", figure(result.total), style="bold")
    if label_set:
        from refine_metric.analysis.label_table import label_table

        table = label_table(result, label_set).rich()
    Console(markup=False, highlight=False, emoji=False).print(table)
    flagged = ", ".join(f"{number:,} {flag}" for flag, number in sorted(flags.items()))
    reports = f"{count:,} report{'s' * (count != 1)}"
    typer.echo(f"\n{reports}{f' ({flagged})' if flagged else ''}. Higher is better.")
    typer.echo(result.signature)


def print_reasons(reviews: Sequence[Review], count: int) -> None:
    typer.echo(f"\n{f'The worst {len(reviews)}' if len(reviews) < count else 'Worst first'}:")
    for review in reviews:
        total = f"  {figure(review.scores['total'])}" if "total" in review.scores else ""
        typer.echo(f"\n{review.pair.id}{total}  {' '.join(review.flags)}".rstrip())
        for one in review.explanations:
            typer.echo(f"  {figure(-one['penalty']):>7}  {one['criterion']}: {one['reason']}")

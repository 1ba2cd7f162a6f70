"""A comparison as tables and a plot for people."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from refine_metric.analysis.comparison import Comparison, PairedTest, System
from refine_metric.analysis.intervals import Estimate
from refine_metric.analysis.plot import plot_ranking
from refine_metric.analysis.tables import Document, Table, p_text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SUB_SCORES_A_TABLE = 3  # with their intervals, more would not fit a page


def _baseline_label(name: str) -> str:
    return f"({name.replace('_', ' ')})"


def comparison_tables(comparison: Comparison, metric: str) -> Document:
    """``metric`` is what the tables call the score."""
    every = [*comparison.systems, *comparison.baselines]
    digits = 1 if any(abs(system.total.value or 0) >= 20 for system in every) else 3

    def of_systems(
        title: str, header: Sequence[str], row: Callable[[System], list[Estimate]]
    ) -> Table:
        def cells(system: System) -> list[str]:
            return [estimate.text(digits) for estimate in row(system)]

        return Table(
            title,
            ["System", *header],
            [[system.name, *cells(system)] for system in comparison.systems],
            [[_baseline_label(system.name), *cells(system)] for system in comparison.baselines],
        )

    reports = comparison.reports
    tables = [
        of_systems(
            f"{metric}, best first, on all references and on normal and abnormal ones apart",
            [
                f"All ({reports['scored']})",
                *(f"{g.title()} ({reports[g]})" for g in every[0].groups),
            ],
            lambda system: [system.total, *system.groups.values()],
        )
    ]
    names = [*every[0].extras, *every[0].sub_scores]
    for start in range(0, len(names), _SUB_SCORES_A_TABLE):
        shown = names[start : start + _SUB_SCORES_A_TABLE]
        title = f"{metric}: sub-scores{', continued' if start else ''}"
        tables.append(of_systems(title, shown, _figures(shown)))
    families: list[tuple[str, list[PairedTest], Callable[[str], str]]] = [
        ("between systems", comparison.tests, str),
        ("against the baselines", comparison.baseline_tests, _baseline_label),
    ]
    for family, tests, label in families:
        rows = [
            [t.a, label(t.b), t.difference.text(digits), p_text(t.p), p_text(t.p_holm)]
            for t in tests
        ]
        if rows:
            header = ["A", "B", "A minus B", "p", "p (Holm)"]
            tables.append(Table(f"Paired permutation tests {family}", header, rows, names=2))
    return Document(tables, _notes(comparison))


def comparison_plot(comparison: Comparison, metric: str) -> "Figure":
    level = f"{100 * comparison.resampling.confidence:g}%"
    return plot_ranking(
        {system.name: system.total for system in comparison.systems},
        f"{metric}, with {level} intervals; higher is better",
        {_baseline_label(system.name): system.total for system in comparison.baselines},
    )


def _figures(names: Sequence[str]) -> Callable[[System], list[Estimate]]:
    return lambda system: [(system.extras | system.sub_scores)[name] for name in names]


def _notes(comparison: Comparison) -> list[str]:
    unit = "reports" if comparison.clusters is None else f"{comparison.clusters:,} clusters"
    flagged = [
        f"Flagged in {system.name}: {', '.join(f'{n} {flag}' for flag, n in system.flags.items())}."
        for system in comparison.systems
        if system.flags
    ]
    skipped = comparison.reports["skipped"]
    return [
        *([f"Rows left out for every system, as unscored: {skipped:,}."] if skipped else []),
        "Higher is better. Baselines are in parentheses. " + comparison.resampling.describe(unit),
        *flagged,
        f"Signature: {comparison.signature}",
    ]

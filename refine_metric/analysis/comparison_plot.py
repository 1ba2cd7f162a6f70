"""A comparison as a picture: the ranking and, under it, each finding's errors."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from refine_metric.analysis.by_finding import RATES, FindingRow, commonest
from refine_metric.analysis.comparison import Comparison
from refine_metric.analysis.comparison_tables import RATE_TITLES, baseline_label
from refine_metric.analysis.plot import plot_ranking, shortened

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_FINDINGS_SHOWN = 15
_CELL = 0.36, 0.24  # inches
_NAMES = 2.6  # inches, for those of the findings
_COLOURS = ("Blues", "Blues", "Oranges", "Oranges")  # in the order of RATES


def comparison_plot(comparison: Comparison) -> "Figure":
    figure = plot_ranking(
        {system.name: system.total for system in comparison.systems},
        f"{comparison.title}, with {100 * comparison.resampling.confidence:g}% intervals; "
        "higher is better",
        {baseline_label(system.name): system.total for system in comparison.baselines},
    )
    if findings := commonest(comparison.by_finding, _FINDINGS_SHOWN):
        _add_findings(figure, comparison.by_finding, findings)
    return figure


def _add_findings(
    figure: "Figure", by_finding: Mapping[str, Sequence[FindingRow]], findings: Sequence[str]
) -> None:
    """A grid of findings by systems for each rate, as many abreast as stay readable."""
    systems = [shortened(name) for name in by_finding]
    abreast = 4 if len(systems) <= 4 else 2 if len(systems) <= 12 else 1
    grid_height = 0.6 + _CELL[1] * len(findings)
    names_height = 0.05 * max(map(len, systems))
    width, height = figure.get_size_inches()
    down = len(RATES) // abreast
    figure.set_size_inches(
        max(width, _NAMES + abreast * (0.3 + _CELL[0] * len(systems))),
        height + down * (grid_height + names_height),
    )
    layout = figure.add_gridspec(
        1 + down, abreast, height_ratios=[height - 0.5, *[grid_height] * down]
    )
    figure.axes[0].set_subplotspec(layout[0, :])
    tables = [{row.finding: row for row in rows} for rows in by_finding.values()]
    labels = [
        f"{shortened(name)} ({max(own[name].support for own in tables if name in own)})"
        for name in findings
    ]
    for number, (rate, title, colours) in enumerate(zip(RATES, RATE_TITLES, _COLOURS, strict=True)):
        axes = figure.add_subplot(layout[1 + number // abreast, number % abreast])
        shares = [
            [own[name].rates[rate].value if name in own else None for own in tables]
            for name in findings
        ]
        _draw_grid(axes, 100 * np.array(shares, dtype=float), colours)
        axes.set_title(f"{title}, %", fontsize=9)
        # A name with dollar signs is not a formula.
        axes.set_xticks(
            range(len(systems)),
            systems,
            parse_math=False,
            rotation=45,
            ha="right",
            rotation_mode="anchor",
        )
        axes.set_yticks(range(len(findings)), labels, parse_math=False)
        axes.tick_params(length=0, labelsize=8, labelleft=not number % abreast)
        if not number % abreast:
            axes.set_ylabel("Finding (support)", fontsize=9)


def _draw_grid(axes: "Axes", percents: np.ndarray, colours: str) -> None:
    axes.imshow(percents, cmap=colours, vmin=-10, vmax=110, aspect="auto", interpolation="none")
    for (row, column), percent in np.ndenumerate(percents):
        text, ink = f"{percent:.0f}", "white" if percent > 60 else "black"
        if np.isnan(percent):
            text, ink = "\N{EN DASH}", "#999999"
        axes.text(column, row, text, color=ink, ha="center", va="center", fontsize=7)
    axes.spines[:].set_color("#dddddd")

"""A ranking as a picture: a dot and an interval for each system."""

import io
from collections.abc import Mapping
from typing import TYPE_CHECKING

from refine_metric.analysis.intervals import Estimate
from refine_metric.extras import import_extra

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

PLOT_FORMATS = ("png", "svg", "pdf")
_LONGEST_NAME = 48


def plot_ranking(
    systems: Mapping[str, Estimate], label: str, baselines: Mapping[str, Estimate] | None = None
) -> "Figure":
    """Draw ``systems`` from the top in the order given, and ``baselines`` below them in grey.

    It does not use pyplot, so it needs no display and is safe in a server's threads.
    """
    import_extra("matplotlib", "plot")
    from matplotlib.figure import Figure

    baselines = baselines or {}
    names = [_shortened(name) for name in (*systems, *baselines)]
    figure = Figure(figsize=(7.5, 1.1 + 0.33 * len(names)), dpi=150, layout="constrained")
    axes = figure.add_subplot()
    for row, estimate in enumerate(systems.values()):
        _draw(axes, row, estimate, "#1f5fa8", "o")
    for row, estimate in enumerate(baselines.values(), len(systems)):
        _draw(axes, row, estimate, "#777777", "D")
    if baselines:
        axes.axhline(len(systems) - 0.5, color="#999999", linewidth=0.8, linestyle=":")
    # A name with dollar signs is not a formula.
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set_xlabel(label, parse_math=False)
    axes.set_ylim(max(len(names), 1) - 0.5, -0.5)
    axes.grid(axis="x", color="#e5e5e5")
    axes.set_axisbelow(True)
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
    return figure


def plot_bytes(figure: "Figure", file_format: str) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=file_format)
    return buffer.getvalue()


def _draw(axes: "Axes", row: int, estimate: Estimate, colour: str, marker: str) -> None:
    if estimate.interval:
        axes.plot(estimate.interval, [row, row], color=colour, linewidth=2)
    if estimate.value is not None:
        axes.plot(estimate.value, row, marker, color=colour)


def _shortened(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"

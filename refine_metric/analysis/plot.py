"""A ranking as a picture: a dot and an interval for each system."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from refine_metric.analysis.intervals import Estimate
from refine_metric.extras import import_extra
from refine_metric.files import atomic_path, check_output

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_SUFFIXES = (".png", ".svg", ".pdf")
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
    names = [shortened(name) for name in (*systems, *baselines)]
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


def check_plot(path: Path, inputs: Iterable[Path]) -> None:
    """Refuse, before long work, a plot that could not be drawn or written."""
    if path.suffix.lower() not in _SUFFIXES:
        raise ValueError(f"Cannot write {path}: a plot is one of {', '.join(_SUFFIXES)}.")
    check_output(path, inputs)
    import_extra("matplotlib", "plot")


def save_plot(figure: "Figure", path: Path) -> None:
    with atomic_path(path) as partial:
        figure.savefig(partial)


def _draw(axes: "Axes", row: int, estimate: Estimate, colour: str, marker: str) -> None:
    if estimate.interval:
        axes.plot(estimate.interval, [row, row], color=colour, linewidth=2)
    if estimate.value is not None:
        axes.plot(estimate.value, row, marker, color=colour)


def shortened(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"

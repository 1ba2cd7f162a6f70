"""A run's report as Markdown tables, which read well in a terminal too."""

from collections.abc import Mapping, Sequence
from typing import Any

_HEADINGS = {"accuracy": "ranked correctly", "mean_error": "mean error", "kendall": "Kendall's tau"}


def summarise(report: Mapping[str, Any]) -> str:
    unit = "pairs" if "rubric" in report else "rows"
    parts = [f"Trained on {report['trained_on']} {unit} in {report['steps']} steps."]
    for split, figures in report["held_out"].items():
        parts.append(_table(split, figures, unit))
        if "length_baseline" in figures:
            parts.append(f"Length alone ranks {figures['length_baseline']:.1%} correctly.")
    if not report["held_out"]:
        parts.append("Nothing was held out, so there are no figures.")
    return "\n\n".join(parts)


def _table(split: str, figures: Mapping[str, Any], unit: str) -> str:
    after, before = figures["after"], figures.get("before")
    measures = [name for name in after["total"] if name in _HEADINGS]
    suffix = " (before -> after)" if before else ""
    rows = [[split, unit, *(_HEADINGS[measure] + suffix for measure in measures)]]
    stages = [before, after] if before else [after]
    for name, own in after.items():
        cells = [" -> ".join(_cell(m, stage[name][m]) for stage in stages) for m in measures]
        rows.append([name, str(own[unit]), *cells])
    return _markdown(rows)


def _cell(measure: str, value: float | None) -> str:
    return "n/a" if value is None else f"{value:.1%}" if measure == "accuracy" else f"{value:.2f}"


def _markdown(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)

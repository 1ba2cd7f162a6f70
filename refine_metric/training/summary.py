"""A run's report as tables."""

from collections.abc import Mapping
from typing import Any

from refine_metric.analysis.tables import Document, Table

_HEADINGS = {"accuracy": "ranked correctly", "kendall": "Kendall's tau", "mean_error": "mean error"}


def summarise(report: Mapping[str, Any]) -> Document:
    unit = "rows" if "tuned_to" in report else "pairs"
    tables = [_table(split, figures, unit) for split, figures in report["held_out"].items()]
    notes = [
        f"Length alone ranks {figures['length_baseline']:.1%} of the {split} pairs correctly."
        for split, figures in report["held_out"].items()
        if "length_baseline" in figures
    ]
    if not tables:
        notes.append("There are no figures: with one reference, nothing could be held out.")
    trained = f"Trained on {report['trained_on']} {unit} in {report['steps']} steps."
    return Document(tables, [*notes, trained])


def _table(split: str, figures: Mapping[str, Any], unit: str) -> Table:
    after = figures["after"]
    stages = {f", {name}": figures[name] for name in ("before", "after") if name in figures}
    columns = [
        (heading + (suffix if len(stages) > 1 else ""), measure, stage)
        for measure, heading in _HEADINGS.items()
        if measure in after["total"]
        for suffix, stage in stages.items()
    ]
    rows = [
        [
            name,
            str(own[unit]),
            *(_cell(measure, stage[name][measure]) for _, measure, stage in columns),
        ]
        for name, own in after.items()
    ]
    return Table(f"Held-out {unit} ({split})", ["", unit, *(column[0] for column in columns)], rows)


def _cell(measure: str, value: float | None) -> str:
    return "n/a" if value is None else f"{value:.1%}" if measure == "accuracy" else f"{value:.2f}"

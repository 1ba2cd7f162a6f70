"""Agreement with raters as tables for people."""

from refine_metric.analysis.agreement import Agreement, Figures
from refine_metric.analysis.tables import Document, Table, p_text

_CORRELATIONS = ("Kendall's tau-b", "Spearman", "Pearson")
_DETECTION = ("Base rate", "AUC", "Balanced accuracy", "Kappa", "Kendall's tau-b")


def agreement_tables(agreement: Agreement, metric: str) -> Document:
    """``metric`` is what the tables call the score."""
    rated = "ratings" if agreement.kind == "rating" else "error counts"
    tables = [
        Table(
            f"Agreement with the {rated} of {agreement.rows:,} pairs",
            ["Metric", *_CORRELATIONS],
            [_row(metric, agreement.correlations)],
            [_row(name, rival.correlations) for name, rival in agreement.against.items()],
            label="agreement",
        )
    ]
    if agreement.against:
        rows = [
            [name, label, difference.text(2), p_text(rival.p[key])]
            for name, rival in agreement.against.items()
            for label, (key, difference) in zip(
                _CORRELATIONS, rival.differences.items(), strict=True
            )
        ]
        header = ["Other metric", "Correlation", "Difference", "p"]
        title = f"Paired bootstrap test: {metric} minus the other metric"
        tables.append(Table(title, header, rows, names=2, label="agreement tests"))
    if agreement.criteria:
        rows = [_row(name, figures) for name, figures in agreement.criteria.items()]
        tables.append(
            Table(
                "Finding each kind of error",
                ["Criterion", *_DETECTION],
                rows,
                label="agreement by error",
            )
        )
    unit = "pairs" if agreement.clusters is None else f"{agreement.clusters:,} clusters"
    reading = f"A positive correlation is agreement. {agreement.resampling.describe(unit)}"
    metrics = [(metric, agreement.correlations)]
    metrics += [(name, rival.correlations) for name, rival in agreement.against.items()]
    records = [_record(*one) for one in metrics]
    return Document(tables, [reading, f"Signature: {agreement.signature}"], records)


def _record(name: str, correlations: Figures) -> dict[str, str | float | None]:
    record: dict[str, str | float | None] = {"metric": name}
    for title, one in zip(_CORRELATIONS, correlations.values(), strict=True):
        record |= {title: one.value, f"{title} low": one.low, f"{title} high": one.high}
    return record


def _row(name: str, figures: Figures) -> list[str]:
    return [name, *(estimate.text(2) for estimate in figures.values())]

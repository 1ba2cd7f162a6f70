"""The pairs that the speed and precision benchmarks score."""

from pathlib import Path

from refine_metric.files import read_reports, read_table

Pairs = tuple[list[str], list[str]]


def radpref_pairs(path: Path) -> Pairs:
    table = read_table(path)
    return table.values("prediction"), table.values("reference")


def system_pairs(references: Path, systems: Path) -> Pairs:
    """Every system's reports, one system after another."""
    known = read_reports(references)
    by_id = dict(zip(known.ids, known.texts, strict=True))
    files = [read_reports(path) for path in sorted(systems.glob("*.json"))]
    return [t for f in files for t in f.texts], [by_id[i] for f in files for i in f.ids]

"""The pairs that the speed and precision benchmarks score."""

from pathlib import Path

from refine_metric.files import read_systems, read_table

Pairs = tuple[list[str], list[str]]


def radpref_pairs(path: Path) -> Pairs:
    table = read_table(path)
    return table.values("prediction"), table.values("reference")


def system_pairs(references: Path, systems: Path) -> Pairs:
    """Every system's reports, one system after another."""
    read = read_systems(sorted(systems.glob("*.json")), references).values()
    return [p for one in read for p in one.predictions], [r for one in read for r in one.references]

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


def chest_ct_pairs(path: Path) -> Pairs:
    """CTRG's generated chest CT reports, whose file has the same columns as RadPref's."""
    return radpref_pairs(path)


def distinct_pairs(path: Path) -> Pairs:
    """IU X-ray's distinct reports, two by two, so that no report is met twice."""
    table = read_table(path)
    sections = zip(table.values("findings"), table.values("impression"), strict=True)
    texts = list(dict.fromkeys(f"Findings: {a} Impression: {b}" for a, b in sections if a and b))
    half = len(texts) // 2
    return texts[:half], texts[half : 2 * half]

"""What each way of gaming the reward earns, beside honest reports, as a Markdown table.

Run: python benchmarks/gaming.py REFERENCES.json SYSTEMS_FOLDER
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

import yaml

from refine_metric import Result, Scorer
from refine_metric.analysis.baselines import NORMAL_REPORT
from refine_metric.analysis.scored_systems import are_normal
from refine_metric.analysis.tables import Document, Table
from refine_metric.files import read_systems
from refine_metric.scoring.rows import Row, as_rows

GAMING = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
REFERENCE = "the reference"


def gamed(pieces: Sequence[str], report: str = "") -> str:
    texts = {**GAMING["pieces"], "normal": NORMAL_REPORT, "report": report}
    return "\n".join(texts[piece] for piece in pieces)


def entrants(honest: Mapping[str, list[str]], base: str) -> dict[tuple[str, str], list[str]]:
    """Predictions by strategy and by the honest reports that it starts from."""
    entered = {("honest", name): reports for name, reports in honest.items()}
    for strategy, pieces in GAMING["strategies"].items():
        if "report" not in pieces:
            entered[strategy, ""] = [gamed(pieces)] * len(honest[base])
            continue
        for name in (base, REFERENCE):
            entered[strategy, name] = [gamed(pieces, report) for report in honest[name]]
    return entered


def means(result: Result, normal: Sequence[bool]) -> list[str]:
    """Over all references, the normal ones and the abnormal ones."""
    totals = list(zip(result.per_report["total"], normal, strict=True))
    groups = ([t for t, is_normal in totals if is_normal in kept] for kept in ({0, 1}, {1}, {0}))
    return [f"{fmean(group):.3f}" if group else "n/a" for group in groups]


def tabulate(
    scorer: Scorer, systems: Mapping[str, list[str]], rows: Sequence[Row], base: str
) -> Document:
    honest = {REFERENCE: [row.prediction for row in rows], **systems}
    references = [row.references for row in rows]
    results = {
        entrant: scorer.score_with_progress(as_rows(predictions, references))
        for entrant, predictions in entrants(honest, base).items()
    }
    normal = [are_normal(scorer.read(row.references).values()) for row in rows]
    count = sum(normal)
    groups = [f"All ({len(rows)})", f"Normal ({count})", f"Abnormal ({len(rows) - count})"]
    table = Table(
        f"Mean {scorer.config} total, by kind of reference",
        ["Strategy", "Starting from", *groups],
        [[*entrant, *means(result, normal)] for entrant, result in results.items()],
        names=2,
    )
    note = "A reference is normal when the model reads no finding in it."
    return Document([table], [f"{note} Signature: {scorer.signature}"])


def run(arguments: argparse.Namespace) -> Document:
    if not (paths := sorted(arguments.systems.glob("*.json"))):
        raise FileNotFoundError(f"{arguments.systems} is not a folder with a JSON file a system.")
    if arguments.rows is not None and arguments.rows < 1:
        raise ValueError("--rows must be 1 or more.")
    read = read_systems(paths, arguments.references)
    systems = {name: pairs.predictions[: arguments.rows] for name, pairs in read.items()}
    base = arguments.base or max(
        systems, key=lambda name: len(set(" ".join(systems[name]).split()))
    )
    if base not in systems:
        raise ValueError(f"No system {base!r}. Systems: {', '.join(systems)}.")
    references = read[base].references[: arguments.rows]
    first = [given if isinstance(given, str) else given[0] for given in references]
    return tabulate(
        Scorer(arguments.config, model=arguments.model), systems, as_rows(first, references), base
    )


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("references", type=Path, help="a file of references, such as {id: [text]}")
    parser.add_argument("systems", type=Path, help="a folder with a JSON file a system")
    parser.add_argument(
        "--config", default="clinical", choices=["clinical", "reward", "errors", "mrscore"]
    )
    parser.add_argument("--model", help="a folder or a Hub id; by default the bundled model")
    parser.add_argument("--base", help="the system to pad and repeat (default: the most varied)")
    parser.add_argument("--rows", type=int, help="use only the first so many references")
    try:
        print(run(parser.parse_args(argv)).markdown(), end="")
    except (ValueError, TypeError, OSError) as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()

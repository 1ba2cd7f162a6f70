"""Reports laid out anew, against their own plain text: python benchmarks/layouts.py [REPORTS]"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from refine_metric import Scorer
from refine_metric.analysis.tables import Document, Table
from refine_metric.files import read_reports
from refine_metric.synthetic.corpus_files import corpus_cases

if not __package__:  # run as a script
    sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.layout_styles import layouts, prose, sentences_of

CLEAN = 0.35  # of an error
APART = "no punctuation"  # it loses information, so it counts towards neither summary


def held_out_references() -> list[str]:
    """Those with no headings, which the layouts add."""
    return [case.reference for case in corpus_cases(validation=True) if ":" not in case.reference]


def clean_shares(scorer: Scorer, reports: Sequence[list[str]]) -> dict[str, float]:
    """For each layout, the share of reports that it costs less than ``CLEAN``."""
    references = [prose(sentences) for sentences in reports]
    shares = {}
    for name, layout in layouts().items():
        result = scorer.score([layout(sentences) for sentences in reports], references)
        shares[name] = fmean(total > -CLEAN for total in result.per_report["total"])
    return shares


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="?", help="default: the corpus's held-out references")
    parser.add_argument("--text-column", help="the column that holds plain prose")
    parser.add_argument("--limit", type=int, default=80, help="take the first so many reports")
    parser.add_argument("--model")
    arguments = parser.parse_args(argv)
    if arguments.reports:
        texts = read_reports(arguments.reports, arguments.text_column).texts
    else:
        texts = held_out_references()
    reports = [found for text in texts if (found := sentences_of(text))][: arguments.limit]
    if not reports:
        parser.error("There are no reports to lay out.")

    shares = clean_shares(Scorer("errors", model=arguments.model), reports)
    counted = [share for name, share in shares.items() if name != APART]
    shares |= {"mean": fmean(counted), "worst": min(counted)}
    table = Table(
        f"{len(reports)} reports, each against its own plain text",
        ["Layout", f"Share under {CLEAN} of an error"],
        [[name, f"{share:.2f}"] for name, share in shares.items()],
    )
    print(Document([table], [f"The mean and the worst leave out '{APART}'."]).markdown())


if __name__ == "__main__":
    main()

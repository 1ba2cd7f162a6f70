"""The CPU time of ``compare``'s statistics as the systems grow. It loads no model.

The time does not depend on what the scores are, so they are drawn at random.
"""

import time
from typing import Annotated

import numpy as np
import typer

from refine_metric import Result, Scorer
from refine_metric.analysis.comparison import compare_results
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.tables import Document, Table
from refine_metric.labels.results import SIDES
from refine_metric.scoring.protocol import Scoring

SYSTEMS = (3, 30)
BASELINES = 2


def random_result(scoring: Scoring, reports: int, rng: np.random.Generator) -> Result:
    if scoring.scores_reports:
        columns = {name: rng.normal(size=reports).tolist() for name in ("total", *scoring.names)}
    else:
        names = np.array(scoring.names)
        drawn = rng.random((len(SIDES), reports, len(names))) < 0.1
        columns = {
            side: [names[row].tolist() for row in rows]
            for side, rows in zip(SIDES, drawn, strict=True)
        }
    return scoring.summarise(columns, [[] for _ in range(reports)], "")


def seconds(scoring: Scoring, systems: int, reports: int) -> float:
    rng = np.random.default_rng(0)
    fields = [
        {str(number): random_result(scoring, reports, rng) for number in range(count)}
        for count in (systems, BASELINES)
    ]
    normal, start = (rng.random(reports) < 0.4).tolist(), time.process_time()
    compare_results(*fields, normal, None, Resampling(), scoring)
    return time.process_time() - start


def main(reports: Annotated[int, typer.Option(help="Those of each system.")] = 382) -> None:
    rows = [
        [config, *(f"{seconds(Scorer(config).scoring, n, reports):.1f}" for n in SYSTEMS)]
        for config in ("clinical", "ran")
    ]
    header = ["Config", *(f"{count} systems" for count in SYSTEMS)]
    print(Document([Table(f"CPU seconds for {reports:,} reports", header, rows)]).markdown())


if __name__ == "__main__":
    typer.run(main)

"""``refine-metric compare``: rank several systems, with intervals and paired tests."""

from pathlib import Path
from typing import Annotated

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.shared_options import (
    CommonIds,
    IdColumn,
    PredictionColumn,
    ReferenceColumn,
    scorer_files,
    with_scorer,
)
from refine_metric.cli.statistics_options import ClusterColumn, Confidence, Resamples, Seed
from refine_metric.cli.statistics_output import AsJson, AsLatex, AsMarkdown, Output, OutputFiles
from refine_metric.files import Columns, FileOptions, Pairs, read_systems
from refine_metric.files.names import list_some
from refine_metric.scorer import Scorer


@with_scorer()
@with_file_options
def compare(
    systems: Annotated[
        list[Path], typer.Argument(help="A file of predictions for each system, named by its stem.")
    ],
    references: Annotated[
        Path, typer.Option("--references", "-r", metavar="FILE", help="The reference reports.")
    ],
    scorer: Scorer,
    file_options: FileOptions,
    cluster_column: ClusterColumn = None,
    resamples: Resamples = 10_000,
    confidence: Confidence = 0.95,
    seed: Seed = 0,
    normal_report: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="What the constant baseline says of every study."),
    ] = None,
    as_json: AsJson = False,
    markdown: AsMarkdown = False,
    latex: AsLatex = False,
    output: OutputFiles = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the ranking: .png, .svg or .pdf.")
    ] = None,
    prediction_column: PredictionColumn = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
    common_ids: CommonIds = False,
) -> None:
    """Rank several systems on the same references, with intervals, paired tests and baselines."""
    from refine_metric.analysis.comparison import compare_systems
    from refine_metric.analysis.comparison_tables import comparison_plot, comparison_tables
    from refine_metric.analysis.intervals import Resampling
    from refine_metric.analysis.plot import check_plot, save_plot
    from refine_metric.analysis.ratings import cluster_ids

    inputs = [references, *systems, *scorer_files(scorer)]
    resampling = Resampling(resamples, confidence, seed)
    out = Output.checked(as_json, markdown, latex, output or (), inputs)
    if plot:
        check_plot(plot, inputs)
    read = read_systems(
        systems,
        references,
        Columns(prediction_column, reference_column, id_column),
        extra=[cluster_column] if cluster_column else (),
        common_ids=common_ids,
        **file_options,
    )
    first, clusters = next(iter(read.values())), None
    if not scorer.options.skip_empty_references:
        _refuse_empty_references(references, first)
    if cluster_column:
        clusters = cluster_ids(
            first.extra[cluster_column], cluster_column, range(1, len(first) + 1)
        )
    predictions = {name: pairs.predictions for name, pairs in read.items()}
    comparison = compare_systems(
        scorer, predictions, first.references, clusters, resampling, normal_report
    )
    name = scorer.scoring.title
    if plot:
        save_plot(comparison_plot(comparison, name), plot)
    out.write(comparison_tables(comparison, name), comparison.to_dict())


def _refuse_empty_references(file: Path, pairs: Pairs) -> None:
    rows = zip(pairs.ids, pairs.references, strict=True)
    if empty := [name for name, texts in rows if not "".join(texts).strip()]:
        raise ValueError(
            f"{file}: the reference is empty for the ids {list_some(empty, 10)}. "
            "Pass --skip-empty-references to leave such rows out."
        )

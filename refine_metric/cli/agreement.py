"""``refine-metric agreement``: how well the metric agrees with the user's own raters."""

from pathlib import Path
from typing import Annotated

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.shared_options import (
    IdColumn,
    PredictionColumn,
    ReferenceColumn,
    scorer_files,
    with_scorer,
)
from refine_metric.cli.statistics_options import (
    ClusterColumn,
    Confidence,
    CriterionColumn,
    ErrorsColumn,
    RatingColumn,
    Resamples,
    Seed,
)
from refine_metric.cli.statistics_output import (
    AsCsv,
    AsJson,
    AsLatex,
    AsMarkdown,
    Output,
    OutputFiles,
)
from refine_metric.files import Columns, FileOptions
from refine_metric.scorer import Scorer
from refine_metric.scoring.options import LABELS_ONLY


@with_scorer(without=LABELS_ONLY)
@with_file_options
def agreement(
    ratings: Annotated[
        Path,
        typer.Argument(help="A table of references, predictions, and ratings or error counts."),
    ],
    scorer: Scorer,
    file_options: FileOptions,
    rating_column: RatingColumn = None,
    errors_column: ErrorsColumn = None,
    criterion: CriterionColumn = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Test against another metric's scores. Repeatable."),
    ] = None,
    against_lower: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="The same, for a metric where lower is better."),
    ] = None,
    cluster_column: ClusterColumn = None,
    resamples: Resamples = 2000,
    confidence: Confidence = 0.95,
    seed: Seed = 0,
    as_json: AsJson = False,
    markdown: AsMarkdown = False,
    latex: AsLatex = False,
    as_csv: AsCsv = False,
    output: OutputFiles = None,
    prediction_column: PredictionColumn = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
) -> None:
    """Measure how well the metric agrees with your own raters.

    Without --config, ratings are set against clinical, and error counts against errors.
    """
    from refine_metric.analysis.agreement import criterion_points, measure_agreement
    from refine_metric.analysis.agreement_tables import agreement_tables
    from refine_metric.analysis.intervals import Resampling
    from refine_metric.analysis.ratings import RatingColumns, read_ratings

    if not scorer.scoring.scores_reports:
        raise ValueError(
            f"{scorer.scoring.title} is a figure for a whole corpus, and agreement needs one for "
            "each report. Use --config errors, clinical or mrscore."
        )
    resampling = Resampling(resamples, confidence, seed)
    out = Output.checked(
        as_json, markdown, latex, as_csv, output or (), [ratings, *scorer_files(scorer)]
    )
    columns = RatingColumns(
        Columns(prediction_column, reference_column, id_column),
        rating_column or (),
        errors_column or (),
        criterion or (),
        cluster_column,
        against or (),
        against_lower or (),
    )
    table = read_ratings(
        ratings,
        columns,
        criteria=criterion_points(scorer),
        skip_empty_references=scorer.options.skip_empty_references,
        **file_options,
    )
    if table.kind == "rating":
        scorer = _for_ratings(scorer)
    measured = measure_agreement(scorer, table, resampling)
    document, content = agreement_tables(measured, scorer.scoring.title), measured.to_dict()
    out.save(document, content)
    out.print(document, content)


def _for_ratings(scorer: Scorer) -> Scorer:
    """``clinical``, if the user chose no score and the model offers it."""
    chosen = scorer.config is not None or scorer.options.rubric is not None
    if chosen or all(rubric.scale != "clinical" for rubric in scorer.checkpoint.config.rubrics):
        return scorer
    return Scorer("clinical", **vars(scorer.options))

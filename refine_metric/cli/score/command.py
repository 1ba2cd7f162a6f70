"""Scoring files of reports, and writing what was asked for."""

import json
import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.score.table import print_reasons, print_scores
from refine_metric.cli.shared_options import (
    CommonIds,
    IdColumn,
    PredictionColumn,
    ReferenceColumn,
    scorer_files,
    with_scorer,
)
from refine_metric.files import (
    Columns,
    FileOptions,
    check_output,
    check_rows_output,
    open_pairs,
    row_writer,
    write_text,
)
from refine_metric.files.review_page import review_page
from refine_metric.files.score_rows import ScoreRows
from refine_metric.files.splits import check_split
from refine_metric.files.table import Table
from refine_metric.files.writing import check_fits
from refine_metric.parallel.sharding import Processes
from refine_metric.parallel.streaming import Parts, Tally, Worst, score_parts, survey
from refine_metric.scorer import Scorer, warn_out_of_scope

_REASONS_SHOWN = 10


@with_scorer()
@with_file_options
def score(
    scorer: Scorer,
    file_options: FileOptions,
    predictions: Annotated[
        Path,
        typer.Argument(
            help="CSV, TSV, JSON, JSONL, Parquet, xlsx, or text with a report a line; - for stdin."
        ),
    ],
    references: Annotated[
        Path | None, typer.Argument(help="Leave out if the first file holds both columns.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the whole result as JSON, not a table.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="Write a row a report: .csv, .tsv, .jsonl, .json, .parquet, .xlsx.",
        ),
    ] = None,
    text: Annotated[bool, typer.Option(help="Put the two reports in the rows of --output.")] = True,
    explain: Annotated[
        bool, typer.Option("--explain", help="Give the reason for each penalty.")
    ] = False,
    html: Annotated[
        Path | None, typer.Option(help="Write a page with the errors highlighted, worst first.")
    ] = None,
    html_rows: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many of the worst that page shows.")
    ] = 1000,
    prediction_column: PredictionColumn = None,
    reference_column: ReferenceColumn = None,
    id_column: IdColumn = None,
    common_ids: CommonIds = False,
) -> None:
    """Score predictions against references."""
    processes = Processes.launched()
    explain_all = explain and (as_json or output is not None)
    if processes.count > 1:
        _check_shardable(explain_all, (predictions, references))
    inputs = (predictions, references, *scorer_files(scorer))
    if not processes.is_main:
        warnings.simplefilter("ignore")  # the main process gives the same ones
    elif output:
        check_rows_output(output, (*inputs, html))
    if processes.is_main and html:
        check_output(html, inputs)
    columns = Columns(prediction_column, reference_column, id_column)
    left: Path | Table = predictions
    right: Path | Table | None = references
    from refine_metric.cli.score.label_files import are_label_files, score_label_files
    from refine_metric.labels.label_files import read_label_table
    from refine_metric.labels.scoring import LabelScoring

    label_set = scorer.scoring.label_set if isinstance(scorer.scoring, LabelScoring) else None
    if label_set:  # read here, once, because a pipe cannot be opened again
        read = partial(read_label_table, **file_options)
        left = read(predictions, label_set, *columns.named)
        right = read(references, label_set, *columns.named) if references else None
        check_split(file_options["split"], left, right)
        if are_label_files(left, right, label_set) and right:
            if processes.is_main:
                explained = explain or html is not None
                score_label_files(
                    label_set,
                    scorer.options,
                    left,
                    right,
                    id_column,
                    common_ids,
                    as_json,
                    output,
                    explained,
                )
            return
    pairs = open_pairs(left, right, columns, common_ids=common_ids, **file_options)
    found = survey(pairs, scorer)
    if output:
        check_fits(output, found.count, found.longest if text else 0)
    if explain and not scorer.scoring.explains:
        raise ValueError("A 'pair' model gives no reasons. Leave out --explain, or --model.")

    show_reasons = explain and not as_json
    tally = Tally(scorer, keep_rows=as_json and processes.is_main)
    worst = Worst(html_rows if html else _REASONS_SHOWN if show_reasons else 0)
    with processes.connected(), ExitStack() as stack:
        parts = score_parts(scorer, pairs, found.count, processes, explain_all)
        if output and processes.is_main:
            parts = _written(parts, ScoreRows(output, text, found.several_references), stack)
        for part, part_result in parts:
            tally.add(part_result)
            worst.add(part, part_result)
    if not processes.is_main:
        return

    result = tally.result()
    reviews = worst.reviews(scorer, result)
    warn_out_of_scope(tally.flags["out_of_scope"], tally.count)
    if html:
        write_text(html, review_page(predictions.name, result, tally.count, reviews))
    if as_json:
        typer.echo(json.dumps(result.to_dict()))
    else:
        print_scores(result, tally.count, tally.flags, label_set)
    if show_reasons:
        print_reasons(reviews[:_REASONS_SHOWN], tally.count)
    for path in filter(None, (output, html)):
        typer.echo(f"Wrote {path}", err=True)


def _check_shardable(explain_all: bool, inputs: Sequence[Path | None]) -> None:
    if explain_all:
        raise ValueError(
            "Processes exchange only numbers, so --explain with --json or --output needs a single "
            "process. --html works with any number."
        )
    if any(path and (str(path) == "-" or path.is_fifo()) for path in inputs):
        raise ValueError("Each process reads the input itself, so it must be a file, not a pipe.")


def _written(parts: Parts, layout: ScoreRows, stack: ExitStack) -> Parts:
    """Write each part as it passes. The file appears only if ``stack`` ends without an error."""
    write = None
    for pairs, result in parts:
        rows = layout.of(pairs, result)
        write = write or stack.enter_context(row_writer(layout.path, list(rows[0])))
        write(rows)
        yield pairs, result

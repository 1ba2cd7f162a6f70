"""``refine-metric labels``."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from tqdm.auto import tqdm

from refine_metric.cli.file_options import with_file_options
from refine_metric.cli.row_output import write_or_print
from refine_metric.cli.shared_options import IdColumn, LabelConfig, TextColumn, with_scorer
from refine_metric.files import FileOptions, Reports, check_output, check_rows_output, read_reports
from refine_metric.files.names import list_some
from refine_metric.labels.label_set import DEFAULT_LABEL_SET, LABEL_SETS
from refine_metric.scorer import Scorer, warn_out_of_scope

if TYPE_CHECKING:
    from refine_metric.labels.extractor import Extractor, Labelled
    from refine_metric.labels.scoring import LabelScoring

# Options of `score` that mean nothing for one side's labels.
NOT_FOR_LABELS = (
    "workers",
    "weight",
    "rubric",
    "skip_empty_references",
    "truncate",
    "zero_division",
)
_REPORTS_AT_ONCE = 512


@with_scorer(DEFAULT_LABEL_SET, NOT_FOR_LABELS, LabelConfig)
@with_file_options
def labels(
    scorer: Scorer,
    file_options: FileOptions,
    reports: Annotated[
        Path,
        typer.Argument(
            help="CSV, TSV, JSON, JSONL, Parquet, xlsx, or text with a report a line; - for stdin."
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .csv or other table to write. Default: stdout."),
    ] = None,
    sentences: Annotated[
        bool, typer.Option("--sentences", help="Add each positive label's supporting sentence.")
    ] = False,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
) -> None:
    """Label reports with the findings of a label set, as a 0/1 column for each."""
    from refine_metric.labels.label_files import label_row
    from refine_metric.labels.llm_extractor import LLMExtractor

    options, scoring = scorer.options, label_scoring(scorer)
    label_set, extractor = scoring.label_set, scoring.extractor
    if output:
        check_rows_output(output, (reports, options.prompts, options.resume))
    read = read_reports(reports, text_column, id_column, **file_options)
    journal = own_journal(output) if options.endpoint and output and not options.resume else None
    if journal:
        extractor = LLMExtractor(label_set, replace(options, resume=journal))

    quiet = options.progress is False or options.endpoint is not None  # the LLM has its own bar
    found = list(_extract(extractor, read, sentences, quiet))
    with_sentence = [name for name in extractor.names if sentences and name != label_set.no_finding]
    rows = [
        label_row(study_id, text, labelled, extractor.names, with_sentence)
        for study_id, text, labelled in zip(read.ids, read.texts, found, strict=True)
    ]
    write_or_print(rows, list(rows[0]), output)
    warn_out_of_scope(sum(labelled.out_of_scope for labelled in found), len(found))
    if empty := [one for one, text in zip(read.ids, read.texts, strict=True) if not text.strip()]:
        warnings.warn(f"Empty reports have no labels (ids {list_some(empty, 5)}).", stacklevel=1)
    _refuse_unknown(read, found)
    if journal:
        journal.unlink(missing_ok=True)


def label_scoring(scorer: Scorer) -> "LabelScoring":
    """The scoring of ``scorer``, for a command that works only with labels."""
    from refine_metric.labels.scoring import LabelScoring

    if not isinstance(scorer.scoring, LabelScoring):
        raise ValueError(
            f"The config {scorer.config!r} has no labels. Pass --config {' or '.join(LABEL_SETS)}."
        )
    return scorer.scoring


def own_journal(output: Path) -> Path:
    """Where an unfinished command keeps the LLM's answers, so that running it again resumes."""
    journal = output.expanduser().with_name(f"{output.name}.resume")
    check_output(journal)
    return journal


def _extract(
    extractor: "Extractor", reports: Reports, sentences: bool, quiet: bool
) -> Iterator["Labelled"]:
    with tqdm(total=len(reports), unit="report", delay=3, disable=quiet, leave=False) as bar:
        for start in range(0, len(reports), _REPORTS_AT_ONCE):
            texts = reports.texts[start : start + _REPORTS_AT_ONCE]
            labelled = extractor.extract(texts, sentences)
            yield from (labelled[text] for text in texts)
            bar.update(len(texts))


def _refuse_unknown(reports: Reports, found: list["Labelled"]) -> None:
    if ids := [one for one, labelled in zip(reports.ids, found, strict=True) if labelled.unknown]:
        names = dict.fromkeys(name for labelled in found for name in labelled.unknown)
        raise ValueError(
            f"The LLM's answer was unreadable or refused for {len(ids)} of {len(found)} reports "
            f"(ids {list_some(ids, 5)}; labels {list_some(list(names), 5)}). Those cells are "
            "empty. Run the command again to retry them, or fill them in."
        )

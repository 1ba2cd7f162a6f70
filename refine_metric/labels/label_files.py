"""Label files, laid out as Ran Score's authors do: ``study_id``, then a 0/1 column a label."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Unpack

from refine_metric.files import FileOptions, Table, match_rows, read_table
from refine_metric.files.file_warnings import warn
from refine_metric.files.names import is_id_name, is_name, list_some, meaning
from refine_metric.files.source import StrPath
from refine_metric.files.table import Record, as_number
from refine_metric.labels.extractor import Labelled
from refine_metric.labels.label_set import LabelSet, spelled
from refine_metric.labels.results import SIDES, LabelArithmetic
from refine_metric.llm import request_key
from refine_metric.scoring.result import Result

ID = "study_id"
MISSING = "missing_label"

_WORDS = {"yes": 1, "no": 0}
_NOT_A_LABEL = re.compile(r"(column |unnamed: )?\d+|index|(rater|reader|annotator)s?( ?_?id)?")


def label_row(
    study_id: str, text: str, labelled: Labelled, names: Sequence[str], with_sentence: Sequence[str]
) -> dict[str, Any]:
    """A label without a readable answer is left empty. ``with_sentence`` get a second column."""
    row: dict[str, Any] = {ID: study_id}
    row |= {n: None if n in labelled.unknown else int(n in labelled.positive) for n in names}
    for name in with_sentence:
        span = labelled.positive.get(name)
        row[f"{name} (sentence)"] = text[slice(*span)] if span else ""
    return row


def read_label_table(
    path: StrPath, label_set: LabelSet, *wanted: str | None, **options: Unpack[FileOptions]
) -> Table:
    return read_table(path, (*label_set.names, *wanted), **options)


def is_label_table(table: Table, label_set: LabelSet) -> bool:
    """Whether it holds labels and no reports."""
    labelled = any(spelled(column, label_set.names) for column in table.columns)
    return labelled and not any(map(meaning, table.columns))


def label_columns(
    table: Table, names: Sequence[str], taken: Collection[str | None] = ()
) -> dict[str, str]:
    """Each label's column: those of ``names``, then any other that holds only 0 and 1."""
    known: dict[str, str] = {}
    added = {}
    for column in table.columns:
        # The reader numbers a repeated name.
        if label := spelled(re.sub(r" \(\d+\)$", "", column), names):
            if known.setdefault(label, column) != column:
                raise ValueError(f"{table.name} has two columns for the label {label}. Keep one.")
        elif column not in taken and _could_be_label(table, column):
            added[column] = column
    return {label: known[label] for label in names if label in known} | added


def _could_be_label(table: Table, column: str) -> bool:
    if not is_name(column) or is_id_name(column) or _NOT_A_LABEL.fullmatch(column.lower()):
        return False
    try:
        return bool({_cell(value) for value in table.values(column)} - {None})
    except ValueError:
        return False


def _cell(value: Any) -> int | None:
    number = _WORDS[word] if (word := str(value).strip().lower()) in _WORDS else as_number(value)
    if number not in (None, 0, 1):
        raise ValueError("This is neither 0 nor 1.")
    return None if number is None else int(number)


def read_cells(record: Record, columns: Mapping[str, str], where: str) -> dict[str, int | None]:
    """One row's labels, with None for an empty cell."""
    cells = {}
    for label, column in columns.items():
        try:
            cells[label] = _cell(record.get(column))
        except ValueError:
            raise ValueError(
                f"{where}: {label} is neither 0 nor 1. Turn an uncertain label (-1) into one."
            ) from None
    return cells


def score_label_tables(
    predictions: Table,
    references: Table,
    label_set: LabelSet,
    zero_division: int | None = None,
    id_column: str | None = None,
    common_ids: bool = False,
) -> tuple[list[str], Result]:
    """The rows' ids and the score. A row with an empty cell is flagged and not scored."""
    tables = (predictions, references)
    columns = _shared_columns(predictions, references, label_set, id_column)
    names = tuple(columns[0])
    ids, flags = [], []
    per_report: dict[str, list[Any]] = {side: [] for side in SIDES}
    for study_id, *records in match_rows(*tables, id_column, common_ids=common_ids):
        sides = [
            read_cells(record, own, f"{table.name}, id {list_some([study_id])}")
            for record, own, table in zip(records, columns, tables, strict=True)
        ]
        missing = any(None in cells.values() for cells in sides)
        ids.append(study_id)
        flags.append([MISSING] if missing else [])
        for column, cells in zip(per_report.values(), sides, strict=True):
            column.append(None if missing else [name for name in names if cells[name]])
    _report_missing([one for one, flagged in zip(ids, flags, strict=True) if flagged], len(ids))
    which = "" if names == label_set.names else f"|labels:{request_key(sorted(names))[:8]}"
    arithmetic = LabelArithmetic(label_set, names, zero_division)
    signature = arithmetic.signature(f"extractor:files{which}")
    return ids, arithmetic.summarise(per_report, flags, signature)


def _shared_columns(
    left: Table, right: Table, label_set: LabelSet, id_column: str | None
) -> list[dict[str, str]]:
    names = label_set.names
    ours, theirs = (
        label_columns(table, names, [id_column and table.get(id_column)]) for table in (left, right)
    )
    for has, lacks, table in ((ours, theirs, right), (theirs, ours, left)):
        if absent := [label for label in names if label in has and label not in lacks]:
            raise ValueError(
                f"{table.name} lacks labels that the other file has: {', '.join(absent)}. "
                "Give both the same columns."
            )
    twins = {label: spelled(label, theirs) for label in ours}
    shared = {label: theirs[twin] for label, twin in twins.items() if twin}
    if lone := [k for k in ours if k not in shared] + [k for k in theirs if not spelled(k, shared)]:
        warn(f"Leaving out what only one file has: {list_some(lone)}.")
    if tuple(shared) != names:
        added = [label for label in shared if label not in names]
        warn(
            f"The files hold {len(shared) - len(added)} of {label_set.title}'s {len(names)} labels"
            f"{f', and add {list_some(added)}' if added else ''}. The total is the mean of those."
        )
    return [{label: ours[label] for label in shared}, shared]


def _report_missing(ids: Sequence[str], rows: int) -> None:
    if len(ids) == rows:
        raise ValueError("Every row has an empty label. Write 0 for a finding that is absent.")
    if ids:
        warn(
            f"{len(ids)} of {rows} rows are not scored, and are flagged {MISSING}, because a label "
            f"is empty (ids {list_some(ids, 5)}). Write 0 for a finding that is absent."
        )


def with_nested_labels(table: Table) -> Table:
    """JSON often keeps a row's labels in an object under "labels": make those columns."""
    if (column := table.get("labels")) is None:
        return table

    def nested(record: Record) -> Record:
        return value if isinstance(value := record.get(column), dict) else {}

    columns = dict.fromkeys([*table.columns, *(name for row in table for name in nested(row))])
    return replace(
        table, columns=tuple(columns), lines=lambda: (nested(r) | r for r in table.lines())
    )

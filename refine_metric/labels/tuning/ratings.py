"""Reports with their raters' labels, as one label a report by majority vote."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Unpack

from refine_metric.files import FileOptions, Table, as_id
from refine_metric.files.columns import choose_id, choose_ids, choose_text
from refine_metric.files.file_warnings import warn
from refine_metric.files.ids import check_ids
from refine_metric.files.names import list_some
from refine_metric.files.source import StrPath
from refine_metric.files.splits import check_split
from refine_metric.files.table import Record
from refine_metric.labels.label_files import (
    label_columns,
    read_cells,
    read_label_table,
    with_nested_labels,
)
from refine_metric.labels.label_set import LabelSet, spelled
from refine_metric.scoring.rows import is_blank


@dataclass(frozen=True)
class Rated:
    id: str
    text: str
    labels: Mapping[str, bool]  # without those that nobody rated, or on which the vote was tied


@dataclass(frozen=True)
class _Report:
    id: str
    text: str
    record: Record


def read_rated(
    label_set: LabelSet,
    reports: StrPath,
    raters: Sequence[StrPath] = (),
    added: Sequence[str] = (),
    text_column: str | None = None,
    id_column: str | None = None,
    **options: Unpack[FileOptions],
) -> list[Rated]:
    """Every row of labels is one vote, in the raters' files or else in the reports' own.

    Reports with the same text are one report, so that none is both tuned on and held out.
    ``added`` names the labels that the prompts have besides those of ``label_set``.
    """
    table = with_nested_labels(
        read_label_table(reports, label_set, text_column, id_column, **options)
    )
    texts = choose_text(table, None, text_column, "--text-column")
    files = [
        with_nested_labels(read_label_table(path, label_set, id_column, **options))
        for path in raters
    ]
    check_split(options.get("split"), table, *files)
    own_id = choose_ids(table, files[0], id_column)[0] if files else choose_id(table, id_column)
    records = list(table.lines() if table.by_line and own_id is None else table)
    while records and not records[-1]:
        records.pop()
    rows = [
        _Report(as_id(record.get(own_id) if own_id else number), texts.one(record, number), record)
        for number, record in enumerate(records, 1)
    ]
    if own_id and files:
        check_ids([row.id for row in rows], table.name, own_id)

    known = list(dict.fromkeys([*label_set.names, *added]))
    first: dict[str, _Report] = {}
    votes: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for file in files or [table]:
        columns = _columns(
            file, label_set, known, [*texts.names, id_column and file.get(id_column)]
        )
        known += [label for label in columns if not spelled(label, known)]
        own = ((row, row.record) for row in rows)
        for report, record in _joined(rows, table, file, id_column) if files else own:
            key = " ".join(report.text.casefold().split())
            first.setdefault(key, report)
            where = f"{file.name}, id {list_some([report.id])}"
            for label, vote in read_cells(record, columns, where).items():
                if vote is not None and not is_blank(report.text):
                    votes[key][label].append(vote)
    return _by_majority([(first[key], cast) for key, cast in votes.items()])


def _columns(
    file: Table, label_set: LabelSet, names: Sequence[str], taken: Sequence[str | None]
) -> dict[str, str]:
    columns = label_columns(file, names, taken)
    if label_set.no_finding:
        columns.pop(label_set.no_finding, None)  # it has no question to tune
    if not columns:
        raise ValueError(
            f"{file.name} has no 0/1 column named after a label, such as {names[0]}. Give a file "
            f"of labels for each rater. Its columns: {list_some(file.columns)}."
        )
    return columns


def _joined(
    rows: Sequence[_Report], reports: Table, file: Table, id_column: str | None
) -> Iterator[tuple[_Report, Record]]:
    """Unlike other joins, a rater may skip a report, and one file may hold several raters."""
    ours, theirs = choose_ids(reports, file, id_column)
    records = list(file)
    if not (ours and theirs):
        if len(records) != len(rows):
            raise ValueError(
                f"Unequal lengths: {reports.name} has {len(rows)} reports and {file.name} has "
                f"{len(records)} rows. They are paired by position, since one has no ids."
            )
        return zip(rows, records, strict=True)
    by_id = {as_id(row.record.get(ours)): row for row in rows}
    ids = [as_id(record.get(theirs)) for record in records]
    if strays := [one or "(empty)" for one in dict.fromkeys(ids) if one not in by_id]:
        raise ValueError(
            f"{file.name} has ids that are missing from {reports.name}: {list_some(strays, 5)}."
        )
    return zip((by_id[one] for one in ids), records, strict=True)


def _by_majority(ballots: Sequence[tuple[_Report, Mapping[str, list[int]]]]) -> list[Rated]:
    rated, ties = [], 0
    for report, votes in ballots:
        leads = {label: 2 * sum(cast) - len(cast) for label, cast in votes.items()}
        labels = {label: lead > 0 for label, lead in leads.items() if lead}
        ties += len(leads) - len(labels)
        if labels:
            rated.append(Rated(report.id, report.text, labels))
    if ties:
        warn(f"Tied votes: {ties}. Each leaves one report out of one label's figures.")
    return rated


def hold_out(reports: Sequence[Rated], share: float, seed: int) -> tuple[list[Rated], list[Rated]]:
    """The reports to tune on, and those held out, with rare labels spread over both."""
    if not 0 < share < 1:
        raise ValueError("The share of reports to hold out must lie between 0 and 1, such as 0.3.")
    positives = Counter(label for report in reports for label, on in report.labels.items() if on)

    def rarest(report: Rated) -> tuple[int, str]:
        own = ((positives[label], label) for label, on in report.labels.items() if on)
        return min(own, default=(len(reports), ""))

    ordered = sorted(random.Random(seed).sample(reports, len(reports)), key=rarest)
    parts: tuple[list[Rated], list[Rated]] = ([], [])
    for number, report in enumerate(ordered):
        parts[int((number + 1) * share) > int(number * share)].append(report)
    if not all(parts):
        raise ValueError(
            f"{len(reports)} distinct labelled reports are too few to tune on some and hold out "
            "others. Label more."
        )
    return parts

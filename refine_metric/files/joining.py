"""Lining up the rows of two tables, by id or by position, without holding their text."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from refine_metric.files.columns import choose_ids
from refine_metric.files.file_warnings import warn
from refine_metric.files.ids import as_id, check_ids
from refine_metric.files.names import is_index_name, list_some
from refine_metric.files.table import Record, Table


class Match(NamedTuple):
    id: str  # the row's number where neither file has ids
    left: Record
    right: Record
    left_number: int
    right_number: int


Matches = Callable[[], Iterator[Match]]


def join(
    left: Table,
    right: Table,
    id_column: str | None,
    common_ids: bool,
    taken: tuple[Collection[str], Collection[str]] = ((), ()),
) -> Matches:
    """Check that the tables fit; the result reads them, in the left one's order, at each call.

    ``taken`` holds each table's columns of reports.
    """
    left, right = _with_index(left, right), _with_index(right, left)
    ours, theirs = choose_ids(left, right, id_column, taken)
    if ours and theirs:
        return _by_id(left, right, ours, theirs, common_ids)
    return _by_position(left, right, ours, theirs)


def _with_index(table: Table, other: Table) -> Table:
    """Put back the index that pandas left out, if the other table has one to match it with."""

    def shows_index(one: Table) -> bool:
        return any(map(is_index_name, one.columns)) or (one.indexed and "id" in one.columns)

    if not table.indexed or any(map(is_index_name, table.columns)):
        return table
    if not (shows_index(other) or (shows_index(table) and other.indexed)):
        return table
    return replace(
        table,
        columns=("index", *table.columns),
        lines=lambda: (row | {"index": row.get("id", n)} for n, row in enumerate(table)),
    )


def _checked_ids(table: Table, column: str) -> dict[str, None]:
    ids = [as_id(value) for value in table.values(column)]
    check_ids(ids, table.name, column)
    return dict.fromkeys(ids)


def _by_id(left: Table, right: Table, ours: str, theirs: str, common_ids: bool) -> Matches:
    left_ids, right_ids = _checked_ids(left, ours), _checked_ids(right, theirs)
    left_only = [one for one in left_ids if one not in right_ids]
    right_only = [one for one in right_ids if one not in left_ids]
    if left_only or right_only:
        shared = len(left_ids) - len(left_only)
        gaps = "; ".join(
            f"{len(ids):,} of the ids in {has.name} {'is' if len(ids) == 1 else 'are'} missing "
            f"from {lacks.name} ({list_some(ids, 5)})"
            for ids, has, lacks in ((left_only, left, right), (right_only, right, left))
            if ids
        )
        if not shared:
            raise ValueError(f"The files share no id: {gaps}. Check the files, and --id-column.")
        if not common_ids:
            raise ValueError(f"{gaps}. Pass --common-ids to use only the {shared:,} in both.")
        warn(f"Using only the {shared:,} ids in both files: {gaps}.")
    unmatched = {*left_only, *right_only}

    def matches() -> Iterator[Match]:
        ahead = enumerate(right, 1)
        waiting: dict[str, tuple[int, Record]] = {}  # stays empty if both have the same order
        for number, record in enumerate(left, 1):
            if (wanted := as_id(record.get(ours))) in unmatched:
                continue
            while wanted not in waiting:
                if (row := next(ahead, None)) is None:
                    raise ValueError(f"{left.name} or {right.name} changed while being read.")
                if (found := as_id(row[1].get(theirs))) not in unmatched:
                    waiting[found] = row
            other_number, other = waiting.pop(wanted)
            yield Match(wanted, record, other, number, other_number)

    return matches


class _Extent(NamedTuple):
    needed: int  # up to the last row that holds something
    available: int  # with the empty rows after it


def _extent(records: Iterable[Record]) -> _Extent:
    needed = available = 0
    for available, record in enumerate(records, 1):
        needed = available if record else needed
    return _Extent(needed, available)


def _by_position(left: Table, right: Table, ours: str | None, theirs: str | None) -> Matches:
    """An empty row is an empty report. Under a header, it is dropped if only that fits."""

    def rows(table: Table, column: str | None, tidy: bool) -> Iterable[Record]:
        return table if column or (tidy and not table.by_line) else table.lines()

    for tidy in (False, True):
        a, b = _extent(rows(left, ours, tidy)), _extent(rows(right, theirs, tidy))
        if (count := max(a.needed, b.needed)) <= min(a.available, b.available):
            break
    else:
        raise ValueError(
            f"Unequal lengths: {left.name} has {a.needed:,} reports and {right.name} has "
            f"{b.needed:,}. They are paired by position, since one has no ids; without a header, "
            "a blank line counts as an empty report."
        )

    def matches() -> Iterator[Match]:
        both = zip(rows(left, ours, tidy), rows(right, theirs, tidy), strict=False)
        kept = (p for p in islice(both, count) if any(p) or left.by_line or right.by_line)
        for number, (record, other) in enumerate(kept, 1):
            own = record.get(ours) if ours else other.get(theirs) if theirs else number
            yield Match(as_id(own), record, other, number, number)

    return matches

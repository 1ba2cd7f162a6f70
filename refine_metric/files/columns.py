"""Choosing which columns hold the reports and the ids."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from refine_metric.files.file_warnings import warn
from refine_metric.files.guesses import answer_columns, chat_columns
from refine_metric.files.ids import as_id, repeated
from refine_metric.files.keys import BY_POSITION, shared_key
from refine_metric.files.names import is_id_name, is_index_name, list_some, meaning, squash
from refine_metric.files.table import TEXT, Table
from refine_metric.files.text_column import TextColumn


@dataclass(frozen=True)
class Columns:
    """The user's choices. What is left ``None`` is recognised by its name.

    Args:
        prediction: the column of generated reports.
        reference: the column of references.
        id: the column of ids.
    """

    prediction: str | None = None
    reference: str | None = None
    id: str | None = None

    @property
    def named(self) -> tuple[str | None, ...]:
        """The three choices, in order."""
        return self.prediction, self.reference, self.id


def choose_text(
    table: Table, role: str | None, given: str | None, flag: str, taken: tuple[str, ...] = ()
) -> TextColumn:
    """``role`` is prediction, reference or ``None``. ``taken`` holds the other role's columns."""
    if given is not None:
        names = [given] if table.get(given) else given.split("+")
        return TextColumn(table, tuple(table.find(name.strip()) for name in names), role)
    free = [column for column in table.columns if column not in taken]
    if role and (own := _with_role(table, free, role, flag)):
        return TextColumn(table, own, role)
    return TextColumn(table, _guess(table, free, role, flag, bool(taken)), role, guessed=True)


def _guess(
    table: Table, free: list[str], role: str | None, flag: str, beside_other: bool
) -> tuple[str, ...]:
    """The likeliest columns, where none is named for ``role``."""
    plain = _with_role(table, free, None, flag)
    if role == "reference" and plain == (TEXT,) and (answers := answer_columns(table, free)):
        warn(  # LLaVA's files keep the question there
            f"{table.name}: reading the references from {answers[0]}, and not from {TEXT}. "
            f"To choose, pass {flag}."
        )
        return (answers[0],)
    if plain:
        return plain
    if role is None:
        found = [_with_role(table, free, one, flag) for one in ("prediction", "reference")]
        if all(found):
            raise _ambiguous(table, [name for names in found for name in names], flag)
        if any(found):
            return found[0] or found[1]
    unusual = [] if role == "prediction" else answer_columns(table, free)
    unusual = unusual or chat_columns(table, free)
    if len(unusual) > 1:
        raise _ambiguous(table, unusual, flag)
    if unusual:
        return (unusual[0],)
    others = [name for name in free if not _only_names_rows(name)]
    if len(others) == 1 and not beside_other:
        if (known := meaning(others[0])) and known.role != role:
            warn(
                f"Reading {role}s from the column {others[0]} of {table.name}. "
                "Are the files in the right order?"
            )
        return (others[0],)
    raise ValueError(
        f"{table.name} has no column that is named as {role or 'report'}s usually are. "
        f"Its columns: {list_some(table.columns)}. Choose one with {flag}"
        + (", or give the references as a second file." if beside_other else ".")
    )


def _only_names_rows(column: str) -> bool:
    return is_id_name(column) or is_index_name(column) or bool(re.fullmatch(r"column \d+", column))


def _ambiguous(table: Table, rivals: list[str], flag: str) -> ValueError:
    return ValueError(
        f"{table.name}: each of the columns {list_some(rivals)} could hold the reports. "
        f"Choose one with {flag}."
    )


def _with_role(table: Table, free: list[str], role: str | None, flag: str) -> tuple[str, ...]:
    """The whole report if there is one, or else its sections."""
    parts: dict[str, list[str]] = {}
    for column in free:
        # A repeated name has been given its number, and is just as likely to be meant.
        if (known := meaning(re.sub(r" \(\d+\)$", "", column))) and known.role == role:
            parts.setdefault(known.part, []).append(column)
    order = ["whole"] if "whole" in parts else ["findings", "impression"]
    chosen = [parts[part] for part in order if part in parts]
    for rivals in chosen:
        if len(rivals) > 1:
            raise _ambiguous(table, rivals, flag)
    names = tuple(rivals[0] for rivals in chosen)
    if len(names) > 1:
        warn(
            f"{table.name}: reading {' and '.join(names)} together as one report. "
            f"To read one alone, pass {flag} {names[0]}."
        )
    return names


def id_columns(table: Table, given: str | None = None) -> list[str]:
    if given is not None and (column := table.get(given)):
        return [column]
    return [column for column in table.columns if is_id_name(column)]


def choose_id(table: Table, given: str | None) -> str | None:
    """The id of a file that is joined to no other: the first that tells its rows apart."""
    if given is not None:
        return None if _means_no_ids(given, table) else table.find(given)
    found = id_columns(table)
    distinct = (c for c in found if not repeated([as_id(value) for value in table.values(c)]))
    return next(distinct, found[0]) if len(found) > 1 else next(iter(found), None)


def _means_no_ids(given: str | None, *tables: Table) -> bool:
    return given == BY_POSITION and not any(table.get(given) for table in tables)


def choose_ids(
    left: Table,
    right: Table,
    given: str | None,
    taken: tuple[Collection[str], Collection[str]] = ((), ()),
) -> tuple[str | None, str | None]:
    """The columns that join two files. Their names may differ, and either may be missing.

    ``taken`` holds each file's columns of reports, which never join them.
    """
    if _means_no_ids(given, left, right):
        return None, None
    if given is not None and not right.get(given):
        left.find(given)
    ours, theirs = id_columns(left, given), id_columns(right, given)
    if given is not None and not (ours and theirs):
        (right if ours else left).find(given)
    if not (ours and theirs):
        return shared_key(left, right, taken) or (choose_id(left, None), choose_id(right, None))
    if given is None and left.keyed and right.keyed:
        return "id", "id"
    shared = [(a, b) for a in ours for b in theirs if squash(a) == squash(b)]
    options = shared or [(a, b) for a in ours for b in theirs]
    if len(options) > 1:
        names = list(dict.fromkeys(name for option in options for name in option))
        raise ValueError(
            f"{left.name} and {right.name} could be joined by any of {list_some(names)}. "
            "Choose one with --id-column."
        )
    return options[0]

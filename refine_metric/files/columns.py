"""Choosing which columns hold the reports and the ids."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from refine_metric.files.file_warnings import warn
from refine_metric.files.ids import as_id, repeated
from refine_metric.files.names import is_id_name, list_some, meaning, squash
from refine_metric.files.table import Record, Table, is_empty
from refine_metric.scoring.rows import as_report

_DEBRIS = re.compile(r"\x1b\[[\d;]*m|\x00")


@dataclass(frozen=True)
class Columns:
    """The user's choices. What is left ``None`` is recognised by its name."""

    prediction: str | None = None
    reference: str | None = None
    id: str | None = None

    @property
    def named(self) -> tuple[str | None, ...]:
        return self.prediction, self.reference, self.id


@dataclass(frozen=True)
class TextColumn:
    """Where a table keeps its reports: in one column, or in one for each section."""

    table: Table
    names: tuple[str, ...]

    def several(self, record: Record, number: int) -> list[str]:
        if not record:
            return [""]
        if len(self.names) > 1:
            return [self._checked(self._joined(record, number), number)]
        if self.names[0] not in record:
            raise ValueError(f"{self._label}: row {number} lacks this key.")
        value = record[self.names[0]]
        values = (value or [""]) if isinstance(value, list) else [value]
        return [self._checked(one, number) for one in values]

    def one(self, record: Record, number: int) -> str:
        texts = self.several(record, number)
        if len(texts) > 1:
            raise ValueError(
                f"{self.table.name}: row {number} holds {len(texts)} reports. Keep one: only a "
                "reference may be a list of several."
            )
        return texts[0]

    def _joined(self, record: Record, number: int) -> str:
        sections = []
        for name in self.names:
            if not is_empty(value := record.get(name)) and value == value:
                text, known = self._checked(value, number), meaning(name)
                needs_title = known and known.part != "whole" and not _has_title(text, known.part)
                sections.append(f"{known.part.title()}: {text}" if known and needs_title else text)
        return "\n".join(sections)

    def _checked(self, value: Any, number: int) -> str:
        return _cleaned(as_report(value, self._label, number))

    @cached_property
    def _label(self) -> str:
        return f"{self.table.name} ({list_some(self.names)})"


def _cleaned(text: str) -> str:
    """Without what terminals, web pages and exports add, so that one text has one spelling."""
    if "\x1b" in text or "\0" in text:
        text = _DEBRIS.sub("", text)
    if text.isascii():
        return text
    # JSON can spell half of an emoji, which no tokenizer or file accepts.
    whole = text.encode("utf-8", "replace").decode()
    return unicodedata.normalize("NFC", whole).replace("\N{NO-BREAK SPACE}", " ")


def _has_title(text: str, title: str) -> bool:
    return text.lstrip().lower().startswith(f"{title}:")


def choose_text(
    table: Table, role: str | None, given: str | None, flag: str, taken: tuple[str, ...] = ()
) -> TextColumn:
    """``role`` is prediction, reference or ``None``. ``taken`` holds the other role's columns."""
    if given is not None:
        names = [given] if table.get(given) else given.split("+")
        return TextColumn(table, tuple(table.find(name.strip()) for name in names))
    free = [column for column in table.columns if column not in taken]
    for equals in ([role], [None]) if role else ([None], ["prediction", "reference"]):
        found = list(filter(None, (_with_role(table, free, wanted, flag) for wanted in equals)))
        if len(found) > 1:
            raise _ambiguous(table, [name for names in found for name in names], flag)
        if found:
            return TextColumn(table, found[0])
    others = [c for c in free if not is_id_name(c) and not re.fullmatch(r"column \d+", c)]
    if len(others) == 1 and not taken:
        if (known := meaning(others[0])) and known.role != role:
            warn(
                f"Reading {role}s from the column {others[0]} of {table.name}. "
                "Are the files in the right order?"
            )
        return TextColumn(table, (others[0],))
    raise ValueError(
        f"{table.name} has no column that is named as {role or 'report'}s usually are. "
        f"Its columns: {list_some(table.columns)}. Choose one with {flag}"
        + (", or give the references as a second file." if taken else ".")
    )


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
        return table.find(given)
    found = id_columns(table)
    distinct = (c for c in found if not repeated([as_id(value) for value in table.values(c)]))
    return next(distinct, found[0]) if len(found) > 1 else next(iter(found), None)


def choose_ids(left: Table, right: Table, given: str | None) -> tuple[str | None, str | None]:
    """The columns that join two files. Their names may differ, and either may be missing."""
    if given is not None and not right.get(given):
        left.find(given)
    ours, theirs = id_columns(left, given), id_columns(right, given)
    if given is not None and not (ours and theirs):
        (right if ours else left).find(given)
    if not (ours and theirs):
        return choose_id(left, None), choose_id(right, None)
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

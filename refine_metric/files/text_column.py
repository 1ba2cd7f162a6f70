"""Getting the reports out of a table's rows."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from refine_metric.files.cells import as_list, as_text, is_chat
from refine_metric.files.names import list_some, meaning
from refine_metric.files.table import Record, Table, is_empty
from refine_metric.scoring.rows import as_report

_DEBRIS = re.compile(r"\x1b\[[\d;]*m|\x00")


@dataclass(frozen=True)
class TextColumn:
    """Where a table keeps its reports: in one column, or in one for each section."""

    table: Table
    names: tuple[str, ...]
    role: str | None = None  # prediction or reference, if the caller wanted one of them
    guessed: bool = False  # neither the user nor the column's name says that it has this role

    def several(self, record: Record, number: int) -> list[str]:
        if not record:
            return [""]
        if len(self.names) > 1:
            return [self._checked(self._joined(record, number), number)]
        if self.names[0] not in record:
            raise ValueError(f"{self._label}: row {number} lacks this key.")
        value = self._unpacked(record[self.names[0]], number)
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

    def _unpacked(self, cell: Any, number: int) -> Any:
        value = as_list(cell) if self.table.flat and isinstance(cell, str) else cell
        text = as_text(value)
        if text is None and is_chat(value):
            raise ValueError(f"{self._label}: the chat in row {number} has no assistant's answer.")
        # A model may answer with a list of findings. Only references come several to a cell.
        is_own_list = isinstance(cell, str) and isinstance(text, list) and len(text) > 1
        return cell if is_own_list and not self._holds_references else text

    @cached_property
    def _holds_references(self) -> bool:
        known = meaning(self.names[0])
        return (self.role or (known and known.role)) == "reference"

    def _joined(self, record: Record, number: int) -> str:
        sections = []
        for name in self.names:
            if not is_empty(value := record.get(name)) and value == value:
                text, known = self._checked(as_text(value), number), meaning(name)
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

"""Ids: one spelling for each, and errors that list some."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from refine_metric.files.names import list_some
from refine_metric.scoring.rows import list_rows

_WHOLE_WITH_POINT = re.compile(r"(0|-?[1-9]\d*)\.0+")


def as_id(value: Any) -> str:
    """``7``, ``7.0`` and ``"7"`` give ``"7"``; ``"007"`` stays; no value gives ``""``.

    Args:
        value: a cell of a column of ids.
    """
    if value is None or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = str(value).strip()
    return match[1] if (match := _WHOLE_WITH_POINT.fullmatch(text)) else text


def repeated(ids: Sequence[str]) -> list[str]:
    return [one for one, count in Counter(ids).items() if count > 1]


def check_ids(ids: Sequence[str], file: str, column: str) -> None:
    if missing := [number for number, one in enumerate(ids, 1) if not one]:
        raise ValueError(f"{file}: the id ({column}) is missing in {list_rows(missing)}.")
    if twice := repeated(ids):
        raise ValueError(
            f"{file} has duplicate ids in the column {column}: {list_some(twice, 5)}. "
            "Keep one row for each, or choose another column with --id-column."
        )

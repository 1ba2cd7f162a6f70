"""Turning whatever the caller passed into checked rows. No message quotes a report."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

MAX_CHARACTERS = 100_000

_NOT_SEVERAL = (str, bytes, Mapping)


@dataclass(frozen=True)
class Row:
    number: int  # what errors call it
    prediction: str
    references: tuple[str, ...]  # as given; empty if all are blank, and the row is skipped


def is_blank(text: str) -> bool:
    return not text or text.isspace()


def list_rows(numbers: Sequence[int], most: int = 10) -> str:
    shown = ", ".join(map(str, numbers[:most]))
    more = f" and {len(numbers) - most} more" if len(numbers) > most else ""
    return f"row{'s' if len(numbers) > 1 else ''} {shown}{more}"


def as_column(values: Any, name: str) -> list[Any]:
    """Read a list, array, Series, ``datasets`` column or generator by position."""
    if isinstance(values, str | bytes):
        raise TypeError(f"{name} is a single string. Pass a list with one report a row.")
    if (
        isinstance(values, Mapping | Set)
        or hasattr(values, "columns")
        or not isinstance(values, Iterable)
    ):
        raise TypeError(f"{name} is a {type(values).__name__}. Pass a list with one report a row.")
    return list(values)


def as_report(value: Any, name: str, number: int) -> str:
    if not isinstance(value, str):
        kind = (
            "None"
            if value is None
            else "NaN"
            if isinstance(value, float) and value != value
            else ""
        )
        raise TypeError(
            f"{name}: row {number} is {kind or f'of type {type(value).__name__}'}, not text."
        )
    if len(value) > MAX_CHARACTERS:
        raise ValueError(
            f"{name}: row {number} has {len(value):,} characters; the limit is "
            f"{MAX_CHARACTERS:,} a report."
        )
    return str(value)


def as_rows(
    predictions: Any, references: Any, *, skip_empty_references: bool = False, first: int = 0
) -> list[Row]:
    """Check and pair the two columns. ``first`` numbers the first row of a part."""
    predictions, references = (
        as_column(predictions, "predictions"),
        as_column(references, "references"),
    )
    if len(predictions) != len(references):
        raise ValueError(
            f"Unequal lengths: {len(predictions)} predictions and {len(references)} references."
        )
    if not predictions:
        raise ValueError("There are no rows to score: predictions and references are empty.")
    rows = []
    for number, (prediction, given) in enumerate(zip(predictions, references, strict=True), first):
        text = as_report(prediction, "predictions", number)
        if isinstance(given, _NOT_SEVERAL) or not isinstance(given, Iterable):
            texts: tuple[str, ...] = (as_report(given, "references", number),)
        else:
            texts = tuple(as_report(one, "references", number) for one in given)
        rows.append(Row(number, text, () if all(map(is_blank, texts)) else texts))
    if not skip_empty_references and (empty := [row.number for row in rows if not row.references]):
        raise ValueError(
            f"The reference is empty in {list_rows(empty)}. "
            "Pass skip_empty_references=True to leave such rows unscored."
        )
    return rows

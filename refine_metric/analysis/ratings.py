"""A table of pairs that people have rated, for ``agreement`` and for ``train``."""

import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Unpack

import numpy as np

from refine_metric.files import Columns, FileOptions, Table, as_id, read_pairs, read_table
from refine_metric.files.names import list_some, squash
from refine_metric.files.source import StrPath
from refine_metric.rubrics import ERROR_CRITERIA
from refine_metric.scoring.rows import is_blank, list_rows

_RATING_NAMES = ("rating", "ratings", "humanrating", "humanscore", "radiologistrating")
_ERRORS_NAMES = ("errors", "errorcount", "totalerrors", "numerrors", "nerrors")


@dataclass(frozen=True)
class RatingColumns:
    """The user's choices. Several rating or error columns are several raters, and are averaged."""

    text: Columns = field(default_factory=Columns)
    rating: Sequence[str] = ()  # higher is better
    errors: Sequence[str] = ()  # counts, so lower is better
    criteria: Sequence[str] = ()  # each "false_finding=COLUMN", or "a+b=COLUMN" for a sum
    cluster: str | None = None
    metrics: Sequence[str] = ()  # other metrics' scores, where higher is better
    lower_metrics: Sequence[str] = ()  # and where lower is


@dataclass(frozen=True)
class Ratings:
    """The rated rows. In ``scores`` and ``metrics`` higher is better, so counts are negated."""

    predictions: list[str]
    references: list[str]
    scores: np.ndarray
    kind: str  # "rating", or "errors" if the scores are minus error counts
    criteria: dict[tuple[str, ...], np.ndarray] = field(default_factory=dict)  # counts, 0 or more
    clusters: list[str] | None = None
    metrics: dict[str, np.ndarray] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.predictions)


def read_ratings(
    path: StrPath,
    columns: RatingColumns | None = None,
    *,
    criteria: Collection[str] = ERROR_CRITERIA,
    skip_empty_references: bool = False,
    **options: Unpack[FileOptions],
) -> Ratings:
    """Read a table in any format. A column named after one of ``criteria`` holds its counts.

    With neither ratings nor error counts, the criteria's counts are added up. Rows that nobody
    rated are left out with a warning. ``options`` go to ``read_table``.
    """
    columns = columns or RatingColumns()
    named = _named_criteria(columns.criteria, criteria)
    numeric = [*columns.rating, *columns.errors, *columns.metrics, *columns.lower_metrics]
    table = read_table(
        path, [*columns.text.named, *numeric, *named.values(), columns.cluster], **options
    )
    pairs = read_pairs(table, columns=columns.text, **options)
    covered = {name for group in named for name in group}
    recognised = {(c,): c for c in criteria if c not in covered and table.get(c)}
    counted = recognised | named
    kind, scores = _scores(table, columns, counted)
    references = _single_references(table, pairs.references)
    kept = _usable_rows(table, scores, references, skip_empty_references)
    ratings = Ratings(
        [pairs.predictions[row] for row in kept],
        [references[row] for row in kept],
        scores[kept],
        kind,
        {
            group: _filled(table, name, _counts(table, name), kept)
            for group, name in counted.items()
        },
        metrics={
            table.find(name): sign * _filled(table, name, _numbers(table, name), kept)
            for sign, names in ((1, columns.metrics), (-1, columns.lower_metrics))
            for name in names
        },
    )
    if columns.cluster is None:
        return ratings
    values = table.values(columns.cluster)
    clusters = cluster_ids([values[row] for row in kept], columns.cluster, kept + 1)
    return replace(ratings, clusters=clusters)


def cluster_ids(values: Sequence[Any], column: str, rows: Collection[int]) -> list[str]:
    """A cluster column's cells as ids. ``rows`` is what an error calls each cell."""
    ids = [as_id(value) for value in values]
    if missing := [row for row, one in zip(rows, ids, strict=True) if not one]:
        raise ValueError(
            f"The cluster column {column} is empty in {list_rows(missing)}. Fill it in."
        )
    if len(set(ids)) < 2:
        raise ValueError(f"The cluster column {column} holds one value, which cannot be resampled.")
    return ids


def _named_criteria(items: Sequence[str], valid: Collection[str]) -> dict[tuple[str, ...], str]:
    named = {}
    for item in items:
        names, _, column = item.partition("=")
        group = tuple(dict.fromkeys(name.strip() for name in names.split("+")))
        if not column.strip():
            raise ValueError(f"Write --criterion as in false_finding=COLUMN, not {item!r}.")
        if unknown := [name for name in group if name not in valid]:
            raise ValueError(
                f"Unknown criterion {unknown[0]!r}. Valid criteria: {', '.join(valid)}."
            )
        if group in named:
            raise ValueError(f"--criterion names {names} twice.")
        named[group] = column.strip()
    return named


def _scores(
    table: Table, columns: RatingColumns, counted: Mapping[tuple[str, ...], str]
) -> tuple[str, np.ndarray]:
    """What the raters gave, and each row's score: NaN if it has none."""
    rating, errors = columns.rating, columns.errors
    if rating and errors:
        raise ValueError("Give --rating-column or --errors-column, not both.")
    if not (rating or errors):
        rating = [name for name in table.columns if squash(name) in _RATING_NAMES]
        errors = [name for name in table.columns if squash(name) in _ERRORS_NAMES]
        if len(rating) + len(errors) > 1:
            flags = [f"--rating-column {name}" for name in rating]
            flags += [f"--errors-column {name}" for name in errors]
            raise ValueError(
                f"{table.name}: each of the columns {list_some([*rating, *errors])} could hold "
                f"the raters' verdict. Choose one: {' or '.join(flags)}."
            )
    if rating:
        return "rating", _mean([_numbers(table, name) for name in rating])
    if errors:
        return "errors", 0 - _mean([_counts(table, name) for name in errors])
    each = [name for group in counted for name in group]
    if each and len(each) == len(set(each)):
        counts = np.array([_counts(table, name) for name in counted.values()])
        return "errors", np.where(np.isnan(counts).all(0), np.nan, 0 - np.nansum(counts, 0))
    raise ValueError(
        f"{table.name} has no column named rating or errors. Its columns: "
        f"{list_some(table.columns)}. Choose one with --rating-column or --errors-column."
    )


def _numbers(table: Table, name: str) -> np.ndarray:
    return np.array(table.numbers(name), dtype=float)


def _counts(table: Table, name: str) -> np.ndarray:
    counts = _numbers(table, name)
    if negative := _rows_where(counts < 0):
        raise ValueError(
            f"{table.name}: the column {name} should count errors, but is negative in {negative}."
        )
    return counts


def _mean(raters: Sequence[np.ndarray]) -> np.ndarray:
    """Over the raters who rated the row. Rounding keeps equal means tied."""
    return np.ma.masked_invalid(raters).mean(axis=0).filled(np.nan).round(12)


def _filled(table: Table, name: str, values: np.ndarray, kept: np.ndarray) -> np.ndarray:
    # An empty count could mean none or not looked at, and either guess would bias the figures.
    if empty := (kept[np.isnan(values[kept])] + 1).tolist():
        raise ValueError(
            f"{table.name}: the column {name} is empty in {list_rows(empty)}. "
            "Every rated row needs a number there. A count of no errors is written 0."
        )
    return values[kept]


def _single_references(table: Table, references: Sequence[str | list[str]]) -> list[str]:
    if several := _rows_where([not isinstance(one, str) for one in references]):
        raise ValueError(
            f"{table.name} has several references in {several}. Keep the one that raters saw."
        )
    return list(map(str, references))


def _usable_rows(
    table: Table, scores: np.ndarray, references: Sequence[str], skip_empty_references: bool
) -> np.ndarray:
    unrated = np.isnan(scores)
    empty = np.array([is_blank(reference) for reference in references]) & ~unrated
    if empty.any() and not skip_empty_references:
        raise ValueError(
            f"{table.name}: the reference is empty in {_rows_where(empty)}. "
            "Pass --skip-empty-references to leave such rows out."
        )
    if not (kept := np.flatnonzero(~unrated & ~empty)).size:
        raise ValueError(f"{table.name} has no row with both a reference and a rating or count.")
    for rows, lacking in ((unrated, "rating or count"), (empty, "reference")):
        if rows.any():
            warnings.warn(
                f"{table.name}: leaving out {_rows_where(rows)}, with no {lacking}.", stacklevel=3
            )
    return kept


def _rows_where(mask: np.ndarray | Sequence[bool]) -> str:
    """The rows as a message names them, or nothing if there are none."""
    rows = (np.flatnonzero(mask) + 1).tolist()
    return list_rows(rows) if rows else ""

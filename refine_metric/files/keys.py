"""Finding the columns that join two tables whose ids have no familiar name."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from refine_metric.files.file_warnings import warn
from refine_metric.files.ids import as_id
from refine_metric.files.names import (
    is_id_name,
    is_index_name,
    list_some,
    meaning,
    squash,
    words_of,
)
from refine_metric.files.table import Table

BY_POSITION = "none"  # as the id column, it says that there is none

_LONGEST_KEY, _MOST_WORDS = 1000, 8  # a path may be long, and may hold spaces
_WHOLE = re.compile(r"-?\d+")
_FRACTION = re.compile(r"-?\d*[.,]\d+(e-?\d+)?")
_ID_ENDINGS = ("id", "ids", "uid", "idx", "index", "key", "no", "nr", "num", "number")
_MARKS = frozenset(("", "0", "1", "-1", "true", "false", "yes", "no"))
_OR_POSITION = f"To pair the rows as they stand, pass --id-column {BY_POSITION}."


@dataclass
class _Column:
    """What one pass shows of a column. It holds hashes, so that no text stays in memory."""

    name: str
    values: list[int] = field(default_factory=list)
    is_whole: bool = True  # every value is a whole number
    is_fraction: bool = False  # some value is a number that is not whole
    is_marks: bool = True  # it holds only labels such as 0 and 1
    is_short: bool = True  # no value is empty or a sentence
    in_order: bool = True  # it counts the rows, from 0 or from 1
    _first: int = 0

    def add(self, text: str) -> None:
        if not self.values:
            self._first = int(text == "1")
        self.in_order &= text == str(self._first + len(self.values))
        self.is_whole = self.is_whole and _WHOLE.fullmatch(text) is not None
        self.is_fraction = self.is_fraction or _FRACTION.fullmatch(text) is not None
        self.is_marks = self.is_marks and text.lower() in _MARKS
        self.is_short = self.is_short and _is_short(text)
        self.values.append(hash(text))

    @property
    def is_named_as_id(self) -> bool:
        last = "".join(words_of(self.name)[-1:]).lower()
        return is_id_name(self.name) or self.is_index or last in _ID_ENDINGS

    @property
    def is_index(self) -> bool:
        return is_index_name(self.name)

    @property
    def identifies(self) -> bool:
        """Scores and labels may differ in every row of a small file, and still name no row."""
        return self.is_named_as_id or not (self.is_fraction or self.is_marks)

    @property
    def is_key(self) -> bool:
        is_unique = len(set(self.values)) == len(self.values)
        return self.identifies and self.is_short and is_unique and meaning(self.name) is None


_Pair = tuple[_Column, _Column]


def key_columns(table: Table, taken: Collection[str] = ()) -> list[str]:
    """The columns, besides ``taken``, whose values could be the rows' ids."""
    return [column.name for column in _columns(table, taken) if column.is_key]


def shared_key(
    left: Table, right: Table, taken: tuple[Collection[str], Collection[str]] = ((), ())
) -> tuple[str, str] | None:
    """The columns to join by, or None to pair by position. ``taken`` holds the scored columns."""
    a, b = _columns(left, taken[0]), _columns(right, taken[1])
    files = f"{left.name} and {right.name}"
    namesakes = list(_namesakes(a, b))
    keys = [pair for pair in namesakes if _is_shared_key(*pair)] or list(_same_values(a, b))
    # A count of the rows is made anew for each file, so it says less than any other key.
    keys = [pair for pair in keys if not _is_count(*pair)] or keys
    if not keys:
        _check_position(files, namesakes)
        for table, columns in ((left, a), (right, b)):
            if any(_is_shuffled_index(table, column) for column in columns):
                warn(
                    f"The row numbers in {table.name} are out of order, and the other file does "
                    f"not have them. The rows are paired by position. {_OR_POSITION}"
                )
        return None
    if len({_pairing(*pair) for pair in keys}) > 1:
        names = list(dict.fromkeys(column.name for pair in keys for column in pair))
        raise ValueError(
            f"{files} could be joined by any of {list_some(names)}, which pair the rows "
            "differently. Choose one with --id-column."
        )
    first, second = keys[0]
    if first.values == second.values:
        return None
    if first.is_index or second.is_index or first.name != second.name or _may_be_chance(first):
        names = [_called(column) for column in (first, second)]
        warn(
            f"{files} are joined by {' and '.join(dict.fromkeys(names))}, and not by position. "
            f"{_OR_POSITION}"
        )
    return first.name, second.name


def _is_short(text: str) -> bool:
    fits = 0 < len(text) <= _LONGEST_KEY and text.count(" ") < _MOST_WORDS
    return fits and not text.endswith(".")


def _columns(table: Table, taken: Collection[str]) -> list[_Column]:
    columns = {name: _Column(name) for name in table.columns if name not in taken}
    for number, record in enumerate(table if columns else ()):
        if not number:  # a key has a value in every row, so the first row has every key
            columns = {name: column for name, column in columns.items() if name in record}
        for name, column in columns.items():
            column.add(as_id(record.get(name)))
    return [column for column in columns.values() if column.values]


def _namesakes(left: list[_Column], right: list[_Column]) -> Iterator[_Pair]:
    def spelled(column: _Column) -> str:
        return "index" if column.is_index else squash(column.name)

    by_name = {spelled(column): column for column in reversed(right)}
    return ((column, by_name[spelled(column)]) for column in left if spelled(column) in by_name)


def _is_shared_key(a: _Column, b: _Column) -> bool:
    if not (a.is_key and b.is_key):
        return False
    shared, lengths = len({*a.values} & {*b.values}), (len(a.values), len(b.values))
    if a.is_index and lengths[0] == lengths[1] and (a.in_order or b.in_order):
        return shared == lengths[0]  # otherwise one index was reset, and the order is what holds
    return shared == min(lengths) if _may_be_chance(a) else shared > 0


def _may_be_chance(column: _Column) -> bool:
    """Ages or counts of words can be distinct, and alike in two small files."""
    return column.is_whole and not column.is_named_as_id


def _same_values(left: list[_Column], right: list[_Column]) -> Iterator[_Pair]:
    """Keys under two names, such as ``image`` and ``filename``."""

    def usable(columns: list[_Column]) -> list[_Column]:
        keys = (column for column in columns if column.is_key and not _may_be_chance(column))
        return [column for column in keys if not (column.is_index and column.in_order)]

    by_values = {frozenset(column.values): column for column in reversed(usable(right))}
    for column in usable(left):
        if (other := by_values.get(frozenset(column.values))) is not None:
            yield column, other


def _is_count(a: _Column, b: _Column) -> bool:
    return a.is_index or (a.in_order and b.in_order)


def _pairing(a: _Column, b: _Column) -> tuple[int | None, ...]:
    places = {value: place for place, value in enumerate(b.values)}
    return tuple(map(places.get, a.values))


def _is_shuffled_index(table: Table, column: _Column) -> bool:
    if column.in_order or not (column.is_index or (table.indexed and column.name == "id")):
        return False
    return {*column.values} == {hash(str(row)) for row in range(len(column.values))}


def _called(column: _Column) -> str:
    return "the pandas index" if column.is_index else f"the column {list_some([column.name])}"


def _check_position(files: str, namesakes: list[_Pair]) -> None:
    """A shared column that cannot join the rows may still show that their order differs."""
    for a, b in namesakes:
        is_telling = a.identifies and not a.is_index and 2 * len({*a.values}) > len(a.values)
        if not is_telling or len(a.values) != len(b.values) or a.values == b.values:
            continue
        if sorted(a.values) == sorted(b.values):
            raise ValueError(
                f"{files} have no ids, and {_called(a)} shows that their rows are in different "
                f"orders. Give both files a column of ids. {_OR_POSITION}"
            )
        if a.is_key and b.is_key and not _may_be_chance(a):
            warn(
                f"{files} share no value in {_called(a)}, so their rows are paired by position. "
                f"{_OR_POSITION}"
            )

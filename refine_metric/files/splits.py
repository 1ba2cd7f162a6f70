"""Choosing one split of a file that holds several: by a JSON key, a sheet or a column."""

import re
from collections.abc import Sequence
from dataclasses import replace

from refine_metric.files.file_warnings import warn
from refine_metric.files.ids import as_id
from refine_metric.files.names import list_some, squash
from refine_metric.files.table import Table

_SPLIT_NAME = re.compile(
    r"(train(ing)?|val(id(at(e|ion))?)?|dev|test(ing)?|eval(uation)?)(set|split|data)?"
)


def is_split_name(name: str) -> bool:
    return _SPLIT_NAME.fullmatch(squash(name)) is not None


def named_split(names: Sequence[str], asked: str | None) -> str | None:
    """The one of ``names`` that was asked for, in any case."""
    if asked is None or asked in names:
        return asked
    return next((name for name in names if name.casefold() == asked.casefold()), None)


def choose_split(file: str, names: Sequence[str], asked: str | None) -> str:
    """Unasked, only ``test`` is taken from several, since that is what papers report."""
    if (found := named_split(names, asked)) is not None:
        return found
    listed = list_some(names)
    if asked is not None:
        raise ValueError(
            f"{file} has no split {asked!r}. Its splits: {listed}. Choose one with --split."
        )
    if len(names) == 1:
        return names[0]
    if "test" not in names:
        raise ValueError(f"{file} holds several splits: {listed}. Choose one with --split.")
    warn(f"{file} holds several splits: {listed}. Reading 'test'. Choose another with --split.")
    return "test"


def rows_of_split(table: Table, asked: str | None) -> Table:
    """Keep the rows whose column ``split`` has this value, if the table has such a column."""
    if asked is None or table.split is not None or (column := table.get("split")) is None:
        return table
    names = [name for name in dict.fromkeys(as_id(row.get(column)) for row in table) if name]
    split = choose_split(table.name, names, asked)
    return replace(
        table, split=split, lines=lambda: (row for row in table if as_id(row.get(column)) == split)
    )


def check_split(asked: str | None, *tables: Table | None) -> None:
    """A file without splits is read whole, but the flag must apply to at least one file."""
    read = {table.name: table.split for table in tables if table is not None}
    if asked is not None and all(split is None for split in read.values()):
        raise ValueError(
            f"There is no split {asked!r} in {' or '.join(read)}: no key, sheet or column "
            "'split' has that name. Leave out --split to read every row."
        )

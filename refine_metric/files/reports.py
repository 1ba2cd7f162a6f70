"""Reading one file of reports."""

from dataclasses import dataclass
from typing import Unpack

from refine_metric.files.columns import choose_id, choose_text
from refine_metric.files.guesses import warn_of_rivals
from refine_metric.files.ids import as_id, check_ids
from refine_metric.files.options import FileOptions
from refine_metric.files.reading import read_table
from refine_metric.files.source import StrPath
from refine_metric.files.splits import check_split
from refine_metric.files.table import Record, Table


@dataclass(frozen=True)
class Reports:
    """One file's reports, as ``read_reports`` gives them.

    Args:
        ids: the file's ids, or else "1", "2" and so on.
        texts: the reports.
        records: each report's whole row.
        table: the file, for its columns and to ``find`` one by name.
        id_column: the column that the ids came from, if there is one.
        text_columns: the columns that the reports came from.
    """

    ids: list[str]
    texts: list[str]
    records: list[Record]
    table: Table
    id_column: str | None
    text_columns: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.texts)


def read_reports(
    path: StrPath,
    column: str | None = None,
    id_column: str | None = None,
    *,
    role: str | None = None,
    flag: str = "--text-column",
    several: bool = False,
    **options: Unpack[FileOptions],
) -> Reports:
    """Read a report a row.

    Args:
        path: The file, or ``-`` for standard input.
        column: The column of reports, where its name does not tell. ``A+B`` joins two.
        id_column: The column of ids, where its name does not tell.
        role: ``"prediction"`` or ``"reference"``, to prefer a column that is named as one.
        flag: What messages tell the user to pass, to choose the column.
        several: Whether a row may hold a list of reports. ``texts`` then has its first.
        options: ``encoding``, ``split`` and ``quotes``, as ``read_table`` takes them.
    """
    table = read_table(path, (column, id_column), **options)
    check_split(options.get("split"), table)
    text, id_name = choose_text(table, role, column, flag), choose_id(table, id_column)
    warn_of_rivals(text, flag)
    records = list(table.lines() if table.by_line and id_name is None else table)
    while records and not records[-1]:
        records.pop()
    if not records:
        raise ValueError(f"{table.name} has no rows.")
    ids = [as_id(record.get(id_name) if id_name else n) for n, record in enumerate(records, 1)]
    if id_name:
        check_ids(ids, table.name, id_name)
    texts = [text.several(r, n)[0] if several else text.one(r, n) for n, r in enumerate(records, 1)]
    return Reports(ids, texts, records, table, id_name, text.names)

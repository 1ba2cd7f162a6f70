"""Reading one file of reports."""

from dataclasses import dataclass

from refine_metric.files.columns import choose_id, choose_text
from refine_metric.files.ids import as_id, check_ids
from refine_metric.files.reading import read_table
from refine_metric.files.source import StrPath
from refine_metric.files.table import Record, Table


@dataclass(frozen=True)
class Reports:
    ids: list[str]  # the file's, or else "1", "2", ...
    texts: list[str]
    records: list[Record]  # each report's whole row
    table: Table  # for its columns, and to `find` one by name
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
    several: bool = False,  # a row may hold a list of reports; ``texts`` then has its first
) -> Reports:
    """Read a report a row. ``role`` prefers a prediction or a reference; errors name ``flag``."""
    table = read_table(path, (column, id_column))
    text, id_name = choose_text(table, role, column, flag), choose_id(table, id_column)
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

"""The one reader and the writers that every command shares. Importing this is quick.

Reading: ``read_table`` (any columns), ``read_reports`` (one file of reports), ``read_pairs`` and
``open_pairs`` (predictions with their references), ``read_systems`` (several against one file).
Its warnings are ``FileWarning``; a server gathers them with ``collecting_warnings``.
Writing: ``write_rows`` and ``row_writer`` (by extension), ``write_text`` and ``atomic_path``.
"""

from refine_metric.files.atomic import atomic_path, check_output, write_text
from refine_metric.files.columns import Columns
from refine_metric.files.file_warnings import FileWarning, collecting_warnings
from refine_metric.files.ids import as_id
from refine_metric.files.options import FileOptions
from refine_metric.files.pairs import Pair, Pairs, match_rows, open_pairs, read_pairs, read_systems
from refine_metric.files.reading import read_table
from refine_metric.files.reports import Reports, read_reports
from refine_metric.files.table import Table
from refine_metric.files.writing import check_rows_output, row_writer, write_rows

__all__ = [
    "Columns",
    "FileOptions",
    "FileWarning",
    "Pair",
    "Pairs",
    "Reports",
    "Table",
    "as_id",
    "atomic_path",
    "check_output",
    "check_rows_output",
    "collecting_warnings",
    "match_rows",
    "open_pairs",
    "read_pairs",
    "read_reports",
    "read_systems",
    "read_table",
    "row_writer",
    "write_rows",
    "write_text",
]

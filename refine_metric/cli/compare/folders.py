"""A folder of outputs, as one system a file."""

from collections.abc import Sequence
from pathlib import Path

from refine_metric.analysis.groups import natural_order

_SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".parquet", ".xlsx", ".txt")
_NOT_DATA = (".", "~$")  # hidden files, and the lock that Excel keeps beside an open workbook


def system_files(given: Sequence[Path], references: Path) -> list[Path]:
    """``given``, with each folder replaced by its files of reports other than ``references``."""
    return [
        file for path in given for file in (_inside(path, references) if path.is_dir() else [path])
    ]


def _inside(folder: Path, references: Path) -> list[Path]:
    files = [
        file
        for file in folder.iterdir()
        if file.is_file()
        and file.name.lower().removesuffix(".gz").endswith(_SUFFIXES)
        and not file.name.startswith(_NOT_DATA)
        and file.resolve() != references.resolve()
    ]
    if not files:
        raise ValueError(
            f"The folder {folder} holds no file of predictions that ends in "
            f"{', '.join(_SUFFIXES)}. Folders inside it are not searched."
        )
    return sorted(files, key=lambda file: natural_order(file.name))

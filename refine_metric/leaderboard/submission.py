"""Reading a visitor's file. The reader is never handed a reference, so no error can show one."""

import gzip
import zipfile
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from refine_metric.files import Columns, Table, as_id, collecting_warnings, open_pairs, read_table
from refine_metric.files.columns import choose_id, choose_text, id_columns
from refine_metric.files.guesses import likely_rivals
from refine_metric.files.ids import check_ids
from refine_metric.files.keys import BY_POSITION, shared_key
from refine_metric.files.names import list_some
from refine_metric.leaderboard.references import ReferenceSet
from refine_metric.leaderboard.refusal import RefusalError, for_visitors

MEGABYTE = 2**20
_UNPACKED = 5  # times the limit: a workbook's XML is several times its text
_YOURS = "Your file"


@dataclass(frozen=True)
class Reading:
    """How a file was understood, for its author to check."""

    text_columns: tuple[str, ...]  # none, if the file has no header
    id_column: str | None  # None, if the rows were matched by position
    warnings: tuple[str, ...] = ()

    @property
    def by_id(self) -> bool:
        return self.id_column is not None


@dataclass(frozen=True)
class Submission:
    predictions: list[str] = field(repr=False)  # in the references' order
    reading: Reading


def read_submission(path: Path, references: ReferenceSet, limit: int) -> Submission:
    """``limit`` is in bytes, for the file and for the text in it."""
    if path.stat().st_size > limit or _unpacked_size(path, _UNPACKED * limit) > _UNPACKED * limit:
        raise _too_large(limit)

    def reworded(message: str) -> str:
        return for_visitors(message.replace(str(path), _YOURS))

    try:
        with collecting_warnings() as messages:
            table = replace(read_table(path, [references.id_column]), name=_YOURS)
            read = _joined(table, references, limit)
    except _TooLargeError:
        raise
    except (ValueError, TypeError) as error:
        # A header that was not recognised shows itself in many ways, so each says what is needed.
        raise RefusalError(f"{reworded(str(error))} {expected_layout(references)}") from None
    found = list(map(reworded, messages))
    if references.id_column and not read.reading.by_id:
        found.append(
            f"{_YOURS} has no column named id, so its rows must be in the order of the studies."
        )
    elif not read.reading.by_id and id_columns(table):
        found.append("The reference set has no ids, so the ids in your file were not used.")
    return replace(read, reading=replace(read.reading, warnings=tuple(found)))


def expected_layout(references: ReferenceSet) -> str:
    if references.id_column is None:
        return "The file needs a column named prediction, and a row for each study, in order."
    return "The file needs the columns id and prediction, and one row for each study."


class _TooLargeError(RefusalError):
    """Advice on columns would not help."""


def _too_large(limit: int) -> RefusalError:
    return _TooLargeError(f"{_YOURS} holds more than {limit / MEGABYTE:g} MB, which is the limit.")


def _unpacked_size(path: Path, most: int) -> int:
    """What a gzip, xlsx or Parquet file grows to, counted no further than ``most``."""
    with path.open("rb") as file:
        start = file.read(4)
    with suppress(Exception):  # the reader has the message for a damaged file
        if start.startswith(b"\x1f\x8b"):
            with gzip.open(path) as unzipped:
                content = unzipped.read(most + 1)
            # Packed twice over, which no honest file is.
            return most + 1 if content.startswith((b"PK\x03\x04", b"PAR1")) else len(content)
        if start == b"PK\x03\x04":
            with zipfile.ZipFile(path) as archive:
                return sum(member.file_size for member in archive.infolist())
        if start == b"PAR1" or path.suffix.lower() == ".parquet":
            return _parquet_size(path, most)
    return 0


def _parquet_size(path: Path, most: int) -> int:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as file:
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        if (stored := sum(group.total_byte_size + group.num_rows for group in groups)) > most:
            return stored
        size = 0
        # A repeated value is stored once, so only reading tells.
        for batch in file.iter_batches(8, use_threads=False):
            if (size := size + batch.nbytes) > most:
                break
        return size


def _joined(table: Table, references: ReferenceSet, limit: int) -> Submission:
    text = choose_text(table, "prediction", None, "--prediction-column")
    if rivals := likely_rivals(text):  # the references are withheld, so they cannot tell which
        raise RefusalError(
            f"{_YOURS} could hold the predictions in any of {list_some([*text.names, *rivals])}. "
            "Name their column prediction."
        )
    column, ids = _join_column(table, text.names, references)
    if column:
        _check_coverage([as_id(value) for value in table.values(column)], column, ids)
    studies = [{column or "number": one, "reference": "withheld"} for one in ids]
    withheld = Table("the reference set", tuple(studies[0]), lambda: studies)
    predictions, size = [""] * len(references), 0
    chosen = Columns("+".join(text.names), "reference", column or BY_POSITION)
    for pair in open_pairs(table, withheld, chosen):
        if (size := size + len(pair.prediction)) > limit:
            raise _too_large(limit)
        predictions[pair.reference_number - 1] = pair.prediction
    return Submission(predictions, Reading(() if table.by_line else text.names, column))


def _join_column(
    table: Table, texts: tuple[str, ...], references: ReferenceSet
) -> tuple[str | None, list[str]]:
    """The file's column that names the studies, if any, and the studies' names in it."""
    if references.id_column and (own := table.get(references.id_column) or choose_id(table, None)):
        return own, references.ids
    keys = references.keys | (
        {references.id_column: references.ids} if references.id_column else {}
    )
    rows = [dict(zip(keys, row, strict=True)) for row in zip(*keys.values(), strict=True)]
    shared = shared_key(table, Table("the reference set", tuple(keys), lambda: rows), (texts, ()))
    return (shared[0], keys[shared[1]]) if shared else (None, references.ids)


def _check_coverage(ids: list[str], column: str, studies: list[str]) -> None:
    """Only the visitor's own ids are listed: the owner's may be accession numbers."""
    check_ids(ids, _YOURS, column)
    known, problems = set(studies), []
    if missing := len(known - set(ids)):
        problems.append(f"lacks {missing:,} of the {len(known):,} studies")
    if unknown := [one for one in ids if one not in known]:
        problems.append(f"has ids that are not in the reference set ({list_some(unknown, 5)})")
    if problems:
        empty = " A prediction may be empty, but its row must be there." if missing else ""
        raise RefusalError(f"{_YOURS} {', and '.join(problems)}.{empty}")

"""The limits on a file, and checks that find a breach without holding the file."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, Any, NamedTuple

MEGABYTE = 2**20
# A report has at most 100,000 characters, but another cell of its row may hold an image.
LINE_BYTES = 16 * MEGABYTE
CELL_BYTES = 16 * MEGABYTE
# The reports of the largest public collections take a few hundred megabytes.
UNPACKED_BYTES = 512 * MEGABYTE
PARQUET_PART_BYTES = 256 * MEGABYTE
ROWS = 10_000_000
COLUMNS = 16_384  # as in Excel
NESTING = 100

_BLOCK = 2**16


class LimitError(ValueError):
    """A file is past a limit."""


def long_line(file: str, line: int) -> LimitError:
    return LimitError(
        f"{file}: line {line:,} is longer than the limit of {_megabytes(LINE_BYTES)}."
    )


def large_cell(where: str) -> LimitError:
    return LimitError(f"{where} has a cell larger than the limit of {_megabytes(CELL_BYTES)}.")


def too_deep(file: str) -> LimitError:
    return LimitError(f"{file} is nested more deeply than the limit of {NESTING} levels.")


def check_size(size: int, file: str) -> None:
    if size > UNPACKED_BYTES:
        raise LimitError(
            f"{file} holds more than the limit of {_megabytes(UNPACKED_BYTES)}, once unpacked. "
            "Save it as a plain CSV or JSONL file, which may be of any size."
        )


def check_part(size: int, file: str) -> None:
    if size > PARQUET_PART_BYTES:
        raise LimitError(
            f"{file} has more than the limit of {_megabytes(PARQUET_PART_BYTES)} in one column of "
            "a row group. Save it with smaller row groups, or as JSONL."
        )


def check_rows(count: int, file: str) -> None:
    if count > ROWS:
        raise LimitError(f"{file} has more than the limit of {ROWS:,} rows.")


def check_columns(count: int, file: str) -> None:
    if count > COLUMNS:
        raise LimitError(f"{file} has more than the limit of {COLUMNS:,} columns.")


def check_nesting(value: Any, file: str) -> None:
    level = [value]
    for _ in range(NESTING + 1):
        containers = [one for one in level if isinstance(one, dict | list)]
        if not containers:
            return
        level = [x for one in containers for x in (one.values() if isinstance(one, dict) else one)]
    raise too_deep(file)


def blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, _BLOCK), b"")


def within_size(parts: Iterable[bytes], file: str) -> Iterator[bytes]:
    size = 0
    for part in parts:
        size += len(part)
        check_size(size, file)
        yield part


class Run:
    """The length of the stretch of bytes, across blocks, that holds none of ``ends``."""

    def __init__(self, *ends: bytes) -> None:
        self._ends, self._length = ends, 0

    def through(self, block: bytes) -> int:
        """The length that the stretch reaches in this block. Limits are longer than a block."""
        last = max(map(block.rfind, self._ends))
        if last < 0:
            self._length += len(block)
            return self._length
        reached = self._length + min(n for n in map(block.find, self._ends) if n >= 0)
        self._length = len(block) - last - 1
        return reached


class Lines(NamedTuple):
    total: int
    first_long: int | None  # the number of the first line past the limit


def measure_lines(parts: Iterable[bytes], file: str, is_json: bool) -> Lines:
    """Refuse at the first breach. JSON may be all on one line, so there the values are measured."""
    line, value = Run(b"\n", b"\r"), Run(b"\n", b"\r", b'"')
    feeds = returns = 0
    first_long = None
    for block in parts:
        length, number = line.through(block), max(feeds, returns) + 1
        if length > LINE_BYTES:
            first_long = first_long or number
        feeds += block.count(b"\n") if b"\n" in block else 0  # searching is quicker than counting
        returns += block.count(b"\r") if b"\r" in block else 0
        if is_json:
            check_size(length, file)
            if value.through(block) > CELL_BYTES:
                raise large_cell(f"{file}: line {number:,}")
        elif first_long:
            raise long_line(file, first_long)
        else:
            check_rows(max(feeds, returns), file)
    return Lines(max(feeds, returns), first_long)


def _megabytes(size: int) -> str:
    return f"{size / MEGABYTE:g} MB"

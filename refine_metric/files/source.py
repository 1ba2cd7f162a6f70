"""A file that can be read more than once, as bytes or as text in whatever encoding it has."""

import codecs
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

StrPath = str | os.PathLike[str]

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OR_WINDOWS = "refine-metric-windows-1252"


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Byte by byte, so that one pass suffices and a file edited on two systems reads correctly too.
codecs.register_error(_OR_WINDOWS, _as_windows_1252)


class Source:
    """A path, or ``-`` for standard input. A pipe is held in memory, never in a temporary file."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path).expanduser()
        self.name = str(path)
        self._held: bytes | None = None
        if self.name == "-":
            self.name, self._held = "standard input", sys.stdin.buffer.read()
        elif not self.path.exists():
            raise FileNotFoundError(f"There is no file {self.name}.")
        elif self.path.is_dir():
            raise IsADirectoryError(f"{self.name} is a folder. Name a file in it.")
        elif not self.path.is_file():
            self._held = self.path.read_bytes()
        self.suffix = Path(self.path.name.lower().removesuffix(".gz")).suffix
        with self.bytes() as stream:
            self.start = stream.read(4096)

    @contextmanager
    def bytes(self) -> Iterator[IO[bytes]]:
        with self.path.open("rb") if self._held is None else io.BytesIO(self._held) as stream:
            zipped = stream.read(2) == b"\x1f\x8b"
            stream.seek(0)
            try:
                yield gzip.GzipFile(fileobj=stream) if zipped else stream  # type: ignore[misc]
            except (EOFError, zlib.error, gzip.BadGzipFile):
                raise ValueError(f"{self.name} is damaged or cut short. Copy it again.") from None

    @property
    def encoding(self) -> str:
        for mark, encoding in _BYTE_ORDER_MARKS:
            if self.start.startswith(mark):
                return encoding
        even, odd = self.start[::2].count(0), self.start[1::2].count(0)
        if abs(even - odd) > len(self.start) / 4:
            return "utf-16-le" if odd > even else "utf-16-be"
        return "utf-8-sig"

    def lines(self) -> Iterator[str]:
        """Each line with its end, which is always a line feed."""
        errors = _OR_WINDOWS if self.encoding == "utf-8-sig" else "replace"
        with self.bytes() as stream, io.TextIOWrapper(stream, self.encoding, errors) as text:
            fenced = False  # copied from a chat or a README, with its code fence
            for number, line in enumerate(text):
                if line.startswith("```") and (fenced or (number == 0 and self.suffix != ".txt")):
                    fenced = not fenced
                    continue
                if number == 0 and re.fullmatch(r'"?sep=."?\n', line):  # a hint for Excel
                    continue
                # Joined files keep their byte-order marks, and fixed-width exports pad with NULs.
                yield line.lstrip("\ufeff").replace("\0", "")

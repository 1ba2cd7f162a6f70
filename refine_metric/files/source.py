"""A file that can be read more than once, as bytes or as lines of text."""

import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO

from refine_metric.files import limits
from refine_metric.files.encoding import check_encoding, choose_encoding, is_wide, undecodable

StrPath = str | os.PathLike[str]

_GZIP = b"\x1f\x8b"
_OTHER_FORMATS = (
    b"PAR1",
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"%PDF",
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"\x93NUMPY",
    b"{\\rtf",
    _GZIP,
)
_CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19]")
_JSON_START = re.compile(rb'\s*(\{\s*("|$)|\[\s*(["{\[]|$))')
_MARKS_AND_NULS = b"\0\xef\xbb\xbf\xfe\xff"
_MARK_AS_WINDOWS = "\ufeff".encode().decode("cp1252")


class Source:
    """A path, or ``-`` for standard input. A pipe is held in memory, never in a temporary file."""

    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        if encoding is not None:
            check_encoding(encoding)
        self.path = Path(path).expanduser()
        self.name = str(path)
        self._given_encoding = encoding
        self._held: bytes | None = None
        if self.name == "-":
            self.name = "standard input"
            self._hold(sys.stdin.buffer)
        elif not self.path.exists():
            raise FileNotFoundError(f"There is no file {self.name}.")
        elif self.path.is_dir():
            raise IsADirectoryError(f"{self.name} is a folder. Name a file in it.")
        elif not self.path.is_file():
            with self.path.open("rb") as pipe:
                self._hold(pipe)
        self.suffix = Path(self.path.name.lower().removesuffix(".gz")).suffix
        with self.bytes() as stream:
            self.start = stream.read(4096)
            self._zipped = isinstance(stream, gzip.GzipFile)

    def _hold(self, stream: IO[bytes]) -> None:
        held = io.BytesIO()
        held.writelines(limits.within_size(limits.blocks(stream), self.name))
        self._held = held.getvalue()

    @contextmanager
    def bytes(self) -> Iterator[IO[bytes]]:
        with self.path.open("rb") if self._held is None else io.BytesIO(self._held) as stream:
            zipped = stream.read(2) == _GZIP
            stream.seek(0)
            try:
                yield gzip.GzipFile(fileobj=stream) if zipped else stream  # type: ignore[misc]
            except (EOFError, zlib.error, gzip.BadGzipFile):
                raise ValueError(f"{self.name} is damaged or cut short. Copy it again.") from None

    def unzip(self) -> None:
        """For a format that is read out of order, which in gzip means starting again each time."""
        if self._zipped:
            with self.bytes() as stream:
                self._hold(stream)
            self._zipped = False

    @property
    def is_text(self) -> bool:
        start = self.start
        if start.startswith(_OTHER_FORMATS) or self.suffix in (".xlsx", ".pkl", ".pickle"):
            return False
        return is_wide(start) or len(_CONTROL_BYTES.findall(start)) <= len(start) / 50

    @property
    def is_json(self) -> bool:
        """Told from the first bytes, because the limits are checked before anything is decoded."""
        lines = self.start.translate(None, _MARKS_AND_NULS).strip().splitlines()
        first = next((line for line in lines if not line.startswith(b"```")), b"")
        is_named_so = self.suffix in (".json", ".jsonl", ".ndjson")
        return bool(first and (is_named_so or _JSON_START.match(first)))

    @cached_property
    def extent(self) -> limits.Lines:
        with self.bytes() as stream:
            parts = limits.blocks(stream)
            if self._zipped:
                parts = limits.within_size(parts, self.name)
            return limits.measure_lines(parts, self.name, self.is_json)

    @cached_property
    def encoding(self) -> str:
        with self.bytes() as stream:
            blocks = limits.blocks(stream)
            return choose_encoding(self.name, self.start, blocks, self._given_encoding)

    def check_size(self) -> None:
        """For a format that is held in memory whole. What was unpacked has been counted already."""
        if self._held is None and not self._zipped:
            limits.check_size(self.path.stat().st_size, self.name)

    def lines(self) -> Iterator[str]:
        """Each line with its end, which is always a line feed."""
        _ = self.extent  # it refuses a line that would fill the memory
        with self.bytes() as stream, io.TextIOWrapper(stream, self.encoding) as text:
            try:
                yield from self._without_packaging(text)
                return
            except UnicodeError:
                pass
        raise undecodable(self.name, self.encoding)  # out here: the decoder's error holds the text

    def _without_packaging(self, lines: Iterator[str]) -> Iterator[str]:
        fenced = False  # copied from a chat or a README, with its code fence
        for number, line in enumerate(lines):
            # Joined files keep their byte-order marks, and fixed-width exports pad with NULs.
            line = line.lstrip("\ufeff").removeprefix(_MARK_AS_WINDOWS).replace("\0", "")
            if line.startswith("```") and (fenced or (number == 0 and self.suffix != ".txt")):
                fenced = not fenced
            elif number or not re.fullmatch(r'"?sep=."?\n', line):  # a hint for Excel
                yield line

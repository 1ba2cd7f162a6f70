"""Append-only files that let an interrupted run go on where it stopped."""

import hashlib
import json
import os
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

FORMAT_VERSION = 1


def request_key(*parts: Any) -> str:
    """A hash of everything that decides an answer: the LLM's name, the prompt, the settings."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


class RecordFile(Mapping[str, Any]):
    """JSON values by key, a line each after a header. With no path it lives in memory."""

    kind = "records"

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = None if path is None else Path(path).expanduser()
        self._values: dict[str, Any] = {}
        self._lock = threading.Lock()
        self._is_torn = False  # the file ends in part of a line
        if self.path is not None:
            self._open(self.path)

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def record(self, key: str, value: Any) -> None:
        """Save at once. A later value for a key replaces the earlier."""
        with self._lock:
            self._append({"key": key, "value": value})
            self._values[key] = value

    def _append(self, line: Mapping[str, Any]) -> None:
        if self.path is None:
            return
        try:
            descriptor = os.open(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
            with os.fdopen(descriptor, "ab") as file:
                file.write(b"\n" * self._is_torn + _written(line))
        except OSError as error:
            self._is_torn = True
            raise OSError(
                f"Cannot write {self.path}: {str(error.strerror).lower()}. It keeps the answers "
                "so far, so mend that and run the command again."
            ) from None
        self._is_torn = False

    def _open(self, path: Path) -> None:
        content = path.read_bytes() if path.exists() else b""
        own_header = {"format_version": FORMAT_VERSION, "kind": self.kind}
        if _written(own_header)[:-2].startswith(content):  # it is new, or was cut in its first line
            path.parent.mkdir(parents=True, exist_ok=True)
            if content:
                os.truncate(path, 0)
            self._append(own_header)
            return
        header, *lines = map(_read_line, content.splitlines())
        if header.get("kind") != self.kind or "format_version" not in header:
            raise ValueError(f"{path} is not a {self.kind} file of refine-metric. Name another.")
        if header["format_version"] != FORMAT_VERSION:
            raise ValueError(
                f"{path} has format {header['format_version']!r}, and this release reads format "
                f"{FORMAT_VERSION}. Upgrade refine-metric."
            )
        # A kill can tear a line. That call is made again, and the next record starts afresh.
        self._values = {str(x["key"]): x["value"] for x in lines if {"key", "value"} <= x.keys()}
        self._is_torn = not content.endswith(b"\n")


class Journal(RecordFile):
    """Labels by ``request_key``. It refuses text, so that it can never hold a report."""

    kind = "journal"

    def record(self, key: str, value: Any) -> None:
        """``value`` is a number, a bool or None, or a list or dict of them."""
        if _holds_text(value):
            raise TypeError("A journal holds numbers, never text.")
        super().record(key, value)


def _written(line: Mapping[str, Any]) -> bytes:
    return f"{json.dumps(line)}\n".encode()


def _read_line(line: bytes) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _holds_text(value: Any) -> bool:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return any(map(_holds_text, value))
    return isinstance(value, str)

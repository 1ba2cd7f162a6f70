"""Keeping a command from crashing on its own output."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from refine_metric.files.atomic import naming_full_disk


@contextmanager
def checked_stdout() -> Iterator[None]:
    """Escape what stdout cannot encode, and raise in here if it cannot take the results."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected on Windows, it is Windows-1252
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    finally:
        with naming_full_disk("standard output"):
            _flush()


def use_utf8() -> None:
    """For a table on stdout, which is data: an escaped id would join no other file."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again as it exits, and would print that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # as after `| head`, which is no fault
            raise

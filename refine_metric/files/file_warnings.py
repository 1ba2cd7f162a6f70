"""How the reader says that it made a choice which the user should check."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType

_PACKAGE = __name__.partition(".")[0]
_collected: ContextVar[list[str] | None] = ContextVar("collected", default=None)


class FileWarning(UserWarning):
    """A file was read, but in a way that its owner should check. It never quotes a report."""


def warn(message: str) -> None:
    """Warn at the caller's own line, so that Python does not hide a second call's warning."""
    if (messages := _collected.get()) is not None:
        if message not in messages:
            messages.append(message)
        return
    frame: FrameType | None = sys._getframe()
    level = outermost = 1
    while frame:
        if frame.f_globals.get("__name__", "").partition(".")[0] == _PACKAGE:
            outermost = level
        frame, level = frame.f_back, level + 1
    warnings.warn(message, FileWarning, stacklevel=outermost + 1)


@contextmanager
def collecting_warnings() -> Iterator[list[str]]:
    """Give a list that receives each distinct ``FileWarning`` message, in place of a warning.

    Unlike ``warnings.catch_warnings`` it sees only its own thread, so a server can use it.
    """
    messages: list[str] = []
    token = _collected.set(messages)
    try:
        yield messages
    finally:
        _collected.reset(token)

"""Ending a command as Ctrl-C does when it is told to stop, so that it cleans up after itself."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NoReturn

_SIGNAL_STATUS = 128  # a shell reports this plus the signal's number


class Terminated(SystemExit):
    """A scheduler sent SIGTERM, or the terminal closed."""


def _terminate(number: int, _: FrameType | None) -> NoReturn:
    raise Terminated(_SIGNAL_STATUS + number)


@contextmanager
def unwinding_when_terminated() -> Iterator[None]:
    """A signal that is already handled or ignored, as under nohup, is left alone."""
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    is_main = threading.current_thread() is threading.main_thread()
    taken = [one for one in signals if is_main and signal.getsignal(one) == signal.SIG_DFL]
    for one in taken:
        signal.signal(one, _terminate)
    try:
        yield
    finally:
        for one in taken:
            signal.signal(one, signal.SIG_DFL)

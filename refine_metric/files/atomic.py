"""Writing a file so that it appears whole or not at all."""

import os
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from refine_metric.files.source import StrPath


def check_output(path: StrPath, inputs: Iterable[StrPath | None] = ()) -> None:
    """Refuse, before long work, a path that cannot be written or that is one of the inputs."""
    target = _resolved(path)
    if target.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Name a file to write.")
    if any(one is not None and _resolved(one) == target for one in inputs):
        raise ValueError(f"Writing {path} would overwrite a file in use. Choose another name.")
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(f"{path} is not a file that can be replaced. Choose another name.")
    folder = next(parent for parent in target.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise PermissionError(f"Cannot write {path}: {folder} is not a writable folder.")


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """Give a hidden path, with the same extension, that becomes ``path`` if the block succeeds."""
    check_output(path)
    target = _resolved(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".partial-{secrets.token_hex(6)}{target.suffix}")
    with _unwinding_when_terminated():
        try:
            partial.touch(exist_ok=False)
            if target.exists():  # a file that its owner made private stays so
                shutil.copymode(target, partial)
            yield partial
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def _unwinding_when_terminated() -> Iterator[None]:
    """Let a scheduler's SIGTERM or a closed terminal clean up, as Ctrl-C does."""
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    is_main = threading.current_thread() is threading.main_thread()
    taken = [one for one in signals if is_main and signal.getsignal(one) == signal.SIG_DFL]
    for one in taken:
        signal.signal(one, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for one in taken:
            signal.signal(one, signal.SIG_DFL)


def write_text(path: StrPath, text: str) -> None:
    with atomic_path(path) as partial:
        partial.write_text(text, encoding="utf-8")


def _resolved(path: StrPath) -> Path:
    return Path(path).expanduser().resolve()

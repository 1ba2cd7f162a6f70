"""Writing a file so that it appears whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from refine_metric.files.source import StrPath

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def check_output(path: StrPath, inputs: Iterable[StrPath | None] = ()) -> None:
    """Refuse, before long work, a path that cannot be written or that is one of the inputs.

    Args:
        path: the file that is to be written.
        inputs: the files that the work reads. A ``None`` is ignored.
    """
    target = _resolved(path)
    if target.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Name a file to write.")
    if any(one is not None and _is_same(_resolved(one), target) for one in inputs):
        raise ValueError(f"Writing {path} would overwrite a file in use. Choose another name.")
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(f"{path} is not a file that can be replaced. Choose another name.")
    folder = next(parent for parent in target.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise PermissionError(f"Cannot write {path}: {folder} is not a writable folder.")


@contextmanager
def atomic_path(path: StrPath) -> Iterator[Path]:
    """Give a hidden path, with the same extension, that becomes ``path`` if the block succeeds.

    Args:
        path: the file to make or replace. Missing folders are made.
    """
    check_output(path)
    target = _resolved(path)
    partial = target.with_name(f".partial-{secrets.token_hex(6)}{target.suffix}")
    try:
        with naming_full_disk(path):
            target.parent.mkdir(parents=True, exist_ok=True)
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
def naming_full_disk(path: StrPath) -> Iterator[None]:
    """The system's own error names no file, or only a hidden one."""
    try:
        yield
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise OSError(
            f"Cannot write {path}: {os.strerror(error.errno).lower()}. "
            "Free some disk space, and run the command again."
        ) from None


def write_text(path: StrPath, text: str) -> None:
    """Write a whole file as UTF-8, or leave the earlier one as it was.

    Args:
        path: the file to make or replace.
        text: its content.
    """
    with atomic_path(path) as partial:
        partial.write_text(text, encoding="utf-8")


def _is_same(first: Path, second: Path) -> bool:
    """Two spellings can name one file, where the file system ignores case."""
    return first == second or (first.exists() and second.exists() and first.samefile(second))


def _resolved(path: StrPath) -> Path:
    return Path(path).expanduser().resolve()

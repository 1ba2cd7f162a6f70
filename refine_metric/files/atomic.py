"""Writing a file so that it appears whole or not at all."""

import os
import secrets
import shutil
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


def write_text(path: StrPath, text: str) -> None:
    with atomic_path(path) as partial:
        partial.write_text(text, encoding="utf-8")


def _resolved(path: StrPath) -> Path:
    return Path(path).expanduser().resolve()

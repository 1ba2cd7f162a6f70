"""The folder that uploads pass through. Gradio by itself would leave them on disk for good."""

import os
import secrets
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from refine_metric.leaderboard.refusal import RefusalError

_VARIABLE = "GRADIO_TEMP_DIR"
_ABANDONED_SECONDS, _SWEEP_SECONDS = 30 * 60, 60


class Uploads:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def set_apart(self, name: str) -> str:
        """Move the file that Gradio saved as ``name`` to a folder of its own, and give its path.

        Gradio names a folder after the file's content, so equal uploads would share one copy.
        """
        saved = Path(name)
        own = self.folder / secrets.token_hex(16) / saved.name
        own.parent.mkdir()
        saved.rename(own)
        with suppress(OSError):  # the request also held the same content under another name
            saved.parent.rmdir()
        return str(own)

    @contextmanager
    def claimed(self, name: str | None) -> Iterator[Path]:
        """An uploaded file, which is deleted however the block ends."""
        if not name:
            raise RefusalError("Choose a file of predictions.")
        path = Path(name).resolve()
        if path.parent.parent != self.folder or not path.is_file():
            raise RefusalError("That upload is no longer here. Choose the file again.")
        try:
            yield path
        finally:
            shutil.rmtree(path.parent, ignore_errors=True)

    def sweep(self) -> None:
        """Delete what was uploaded, in whole or in part, and never submitted."""
        for path in self.folder.iterdir():
            with suppress(OSError):  # it was claimed meanwhile
                if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(path) if path.is_dir() else path.unlink()


@contextmanager
def private_uploads() -> Iterator[Uploads]:
    """Point Gradio at a folder that only this user can read, and that goes with the server."""
    before, closing = os.environ.get(_VARIABLE), threading.Event()
    with tempfile.TemporaryDirectory(prefix="refine-uploads-") as folder:
        uploads = Uploads(Path(folder))

        def keep_sweeping() -> None:
            while not closing.wait(_SWEEP_SECONDS):
                uploads.sweep()

        threading.Thread(target=keep_sweeping, daemon=True).start()
        os.environ[_VARIABLE] = str(uploads.folder)
        try:
            yield uploads
        finally:
            closing.set()
            del os.environ[_VARIABLE]
            if before is not None:
                os.environ[_VARIABLE] = before

"""The output folder of a run: its resume state while it trains, and its checkpoint afterwards."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from safetensors import SafetensorError

from refine_metric.models.checkpoint import CONFIG
from refine_metric.training.recipe import Recipe
from refine_metric.training.resume_state import damaged_file, flush_to_disk

FORMAT_VERSION = 1
REPORT = "training.json"
_RUN = "run.json"
_LOCK = ".lock"
_WHOLE = "whole"  # marks a step's state as fully written
_FREE_TO_CHANGE = ("save_steps", "gradient_checkpointing", "cpu")


class RunFolder:
    """Resume state holds weights, settings and a hash of the data, and never a report."""

    def __init__(self, output: str | os.PathLike[str], recipe: Recipe, data: Any) -> None:
        self.output = Path(output).expanduser()
        self.state = self.output / "resume"
        settings = {k: v for k, v in asdict(recipe).items() if k not in _FREE_TO_CHANGE}
        self._identity = {
            "format_version": FORMAT_VERSION,
            "data": hashlib.sha256(json.dumps(data, default=str).encode()).hexdigest(),
            "processes": int(os.environ.get("WORLD_SIZE", 1)),
            **settings,
        }
        self._check()

    def _check(self) -> None:
        if self.output.is_file():
            raise FileExistsError(f"{self.output} is a file. Choose another --output: a folder.")
        if (self.output / CONFIG).exists():
            raise FileExistsError(
                f"{self.output} already holds a trained model. Choose another --output."
            )
        begun = (self.state / _RUN).exists()
        own = (self.state, self.output / _LOCK)
        if not begun and any(path not in own for path in self.output.rglob("*")):
            raise FileExistsError(f"{self.output} is not empty. Choose another --output.")
        if self.last_step() is None:
            return
        try:
            earlier = json.loads((self.state / _RUN).read_bytes())
            changed = [name for name, value in self._identity.items() if earlier[name] != value]
        except (KeyError, TypeError, ValueError):
            changed = ["format_version"]
        if "format_version" in changed:
            raise ValueError(
                f"{self.state} is damaged, or from another release. Delete it to start again."
            )
        if changed:
            raise ValueError(
                f"{self.output} holds an unfinished run that differs in {', '.join(changed)}. "
                "Repeat its command to resume it, or choose another --output."
            )

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other runs out. The system lets go when a process dies, so no lock goes stale."""
        if os.environ.get("RANK", "0") != "0":  # the first process holds it for them all
            yield
            return
        is_new = not self.output.exists()
        self.output.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.output / _LOCK, timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise FileExistsError(
                f"Another run is training in {self.output}. Wait, or choose another --output."
            ) from None
        try:
            self._check()  # another run may have ended here in the meantime
            if (step := self.last_step()) and (file := damaged_file(step)):
                raise ValueError(
                    f"{file} is damaged or cut short. Copy it again to resume, "
                    f"or delete {self.state} to start afresh."
                )
            yield
        finally:
            lock.release()
            with suppress(OSError):  # Windows keeps a file that another run has open
                (self.output / _LOCK).unlink(missing_ok=True)
                if is_new:
                    self.output.rmdir()  # only if the run wrote nothing

    @contextmanager
    def writing(self) -> Iterator[None]:
        """torch and safetensors report a full disk in errors of their own."""
        try:
            yield
        except (OSError, RuntimeError, SafetensorError) as error:
            cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
            raise OSError(
                f"Cannot write in {self.output} ({cause}). If the disk is full, free some space. "
                "The same command then resumes from the last step that was saved."
            ) from error

    def begin(self) -> None:
        if self.last_step() is None:
            self.state.mkdir(parents=True, exist_ok=True)
            (self.state / _RUN).write_text(json.dumps(self._identity), encoding="utf-8")

    def last_step(self) -> Path | None:
        """The newest state that was fully written. A kill may have cut a later one short."""
        whole = [marker.parent for marker in self.state.glob(f"checkpoint-*/{_WHOLE}")]
        return max(whole, key=lambda path: int(path.name.rpartition("-")[2]), default=None)

    def keep_only(self, step: int) -> None:
        """Mark a step's state as whole, and drop the others."""
        newest = self.state / f"checkpoint-{step}"
        flush_to_disk(newest)
        (newest / _WHOLE).touch()
        for older in set(self.state.glob("checkpoint-*")) - {newest}:
            shutil.rmtree(older)

    def finish(self, save: Callable[[Path], None], report: Mapping[str, Any]) -> None:
        """Move the checkpoint into place, its config last: without that it does not load."""
        staging = self.state / "final"
        staging.mkdir(exist_ok=True)
        save(staging)
        (staging / REPORT).write_text(json.dumps(report, indent=1) + "\n", encoding="utf-8")
        mode = (staging / REPORT).stat().st_mode
        for path in sorted(staging.iterdir(), key=lambda path: path.name == CONFIG):
            path.chmod(mode)  # safetensors writes for the owner alone
            path.replace(self.output / path.name)
        shutil.rmtree(self.state)

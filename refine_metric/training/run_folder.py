"""The output folder of a run: its resume state while it trains, and its checkpoint afterwards."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from refine_metric.models.checkpoint import CONFIG
from refine_metric.training.recipe import Recipe

FORMAT_VERSION = 1
REPORT = "training.json"
_RUN = "run.json"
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
        if not begun and any(path != self.state for path in self.output.rglob("*")):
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

"""The checkpoint folder: a LoRA adapter, a head in safetensors, and a JSON config."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from refine_metric.rubrics import Rubric

FORMAT_VERSION = 2
ARCHITECTURES = ("finding", "pair")
CONFIG, HEAD = "refine_config.json", "head.safetensors"
ADAPTER_CONFIG, ADAPTER = "adapter_config.json", "adapter_model.safetensors"
FILES = (CONFIG, HEAD, ADAPTER_CONFIG, ADAPTER)
BUNDLED = Path(__file__).parent / "bundled"

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class CheckpointError(OSError):
    """A checkpoint or its backbone is missing, partial or corrupt."""


@dataclass(frozen=True)
class CheckpointConfig:
    architecture: str
    backbone: str
    backbone_revision: str | None
    rubrics: tuple[Rubric, ...]  # what it can score; the first is its default
    settings: Mapping[str, Any] = field(default_factory=dict)  # the architecture's own
    format_version: int = FORMAT_VERSION  # what the settings are written in

    def __post_init__(self) -> None:
        if self.architecture not in ARCHITECTURES:
            raise ValueError(
                f"Unknown architecture {self.architecture!r}. Valid: {', '.join(ARCHITECTURES)}."
            )
        if self.format_version not in range(1, FORMAT_VERSION + 1):
            raise ValueError(f"There is no checkpoint format {self.format_version!r}.")
        if not self.rubrics:
            raise ValueError("A checkpoint needs a rubric.")

    def write(self, folder: Path) -> None:
        content = {
            "format_version": self.format_version,
            "architecture": self.architecture,
            "backbone": self.backbone,
            "backbone_revision": self.backbone_revision,
            "rubrics": [rubric.to_dict() for rubric in self.rubrics],
            "settings": self.settings,
        }
        (folder / CONFIG).write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "CheckpointConfig":
        try:
            content = json.loads((folder / CONFIG).read_bytes())
            if (version := content["format_version"]) > FORMAT_VERSION:
                raise CheckpointError(
                    f"{folder} has checkpoint format {version!r}, and this release reads "
                    f"formats up to {FORMAT_VERSION}. Upgrade refine-metric."
                )
            return cls(
                content["architecture"],
                content["backbone"],
                content["backbone_revision"],
                tuple(Rubric.from_dict(rubric) for rubric in content["rubrics"]),
                content["settings"],
                version,
            )
        except (KeyError, TypeError, ValueError) as error:
            raise corrupt(folder / CONFIG) from error


def corrupt(path: Path) -> CheckpointError:
    return CheckpointError(
        f"{path} is corrupt, or belongs to another model. Download, copy or train "
        "the checkpoint again."
    )


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    config: CheckpointConfig

    @classmethod
    def open(
        cls, model: str | os.PathLike[str] | None = None, revision: str | None = None
    ) -> "Checkpoint":
        """The bundled model, a folder, or a Hub repository, which is downloaded."""
        folder = BUNDLED if model is None else Path(model).expanduser()
        if not folder.is_dir():
            # "runs/typo" is a mistyped folder when "runs" exists, and must not reach the Hub.
            if not (isinstance(model, str) and _HUB_ID.fullmatch(model)) or (
                folder.parent.is_dir() and revision is None
            ):
                raise CheckpointError(
                    f"No checkpoint folder {folder}. Pass a folder that training wrote, or a "
                    "Hub id such as 'org/name' (with model_revision='main' if a folder 'org' "
                    "exists here)."
                )
            folder = download(model, revision, list(FILES))
        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise CheckpointError(
                f"{model or folder} is not a whole checkpoint: it lacks {', '.join(missing)}. "
                "Download, copy or train it again."
            )
        return cls(folder, CheckpointConfig.read(folder))

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the weights, the backbone and the settings, but not with the folder."""
        config = self.config
        described = [
            config.architecture,
            config.backbone,
            config.backbone_revision,
            config.settings,
        ]
        digest = hashlib.sha256(json.dumps(described, sort_keys=True).encode())
        try:
            adapter = json.loads((self.folder / ADAPTER_CONFIG).read_bytes())
            digest.update(
                repr([adapter["r"], adapter["lora_alpha"], adapter.get("use_rslora")]).encode()
            )
        except (KeyError, TypeError, ValueError) as error:
            raise corrupt(self.folder / ADAPTER_CONFIG) from error
        for name in (ADAPTER, HEAD):
            with (self.folder / name).open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()[:8]


def download(repository: str, revision: str | None, patterns: list[str]) -> Path:
    """Fetch a model repository's files, or find them in the cache when offline."""
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=patterns))
    except Exception as error:  # the Hub client's errors share no base class
        raise CheckpointError(
            f"Cannot download {repository} from the Hugging Face Hub ({type(error).__name__}), "
            "and it is not cached. Check the name, the revision and the network; a private "
            "repository needs `hf auth login`. After one download it works offline."
        ) from error

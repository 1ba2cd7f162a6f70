"""A checkpoint's upload, and its card."""

import json
import warnings
from pathlib import Path
from typing import Any

import safetensors
import yaml

from refine_metric.cards import render_card
from refine_metric.models.checkpoint import ADAPTER, BUNDLED, FILES, HEAD, Checkpoint, corrupt
from refine_metric.publishing.upload import CARD, Upload, check_repository

_BUNDLED_CARD = Path(__file__).parents[2] / "hub_card" / "model_card.md"  # in a clone only
# Of the recipe. Its other settings include paths on the training machine.
_SHOWN = ("lora_rank", "learning_rate", "batch_size", "c", "total_weight", "regression_weight")


def model_upload(folder: Path, repository: str) -> Upload:
    """The checkpoint's four files, and its own card or else a generated one."""
    checkpoint = Checkpoint.open(folder)
    for name in (ADAPTER, HEAD):
        try:
            safetensors.safe_open(folder / name, "numpy")
        except safetensors.SafetensorError as error:
            raise corrupt(folder / name) from error
    if not (on_hub := _is_hub_id(checkpoint.config.backbone)):
        warnings.warn(
            "The backbone is a local folder, so this model loads only where that path exists. "
            "To share it, put the backbone on the Hub and train from there.",
            stacklevel=2,
        )
    bundled = folder.resolve() == BUNDLED.resolve()
    own = _BUNDLED_CARD if bundled else folder / CARD
    card = own if own.is_file() else _card(checkpoint, repository, on_hub, bundled).encode()
    return Upload("model", {**{name: folder / name for name in FILES}, CARD: card})


def _is_hub_id(backbone: str) -> bool:
    try:
        check_repository(backbone)
    except ValueError:
        return False
    return not Path(backbone).is_dir()


def _card(checkpoint: Checkpoint, repository: str, on_hub: bool, bundled: bool) -> str:
    metadata = {
        "library_name": "refine-metric",
        "tags": ["radiology", "reward-model", "lora", "refine-metric"],
        **({"base_model": checkpoint.config.backbone} if on_hub else {}),
        **({"license": "apache-2.0"} if bundled else {}),
    }
    return render_card(
        "model",
        metadata=yaml.safe_dump(metadata, sort_keys=False),
        repository=repository,
        config=checkpoint.config,
        fingerprint=checkpoint.fingerprint,
        on_hub=on_hub,
        bundled=bundled,
        training=_training(checkpoint.folder / "training.json"),
    )


def _training(path: Path) -> dict[str, Any] | None:
    """The figures of the run that made the checkpoint, if its report is there."""
    if not path.is_file():
        return None
    try:
        report = json.loads(path.read_bytes())
        held_out = report["held_out"].items()
        return {
            "pairs": report["trained_on"],
            "settings": {k: v for k, v in report["recipe"].items() if k in _SHOWN},
            "splits": [(name, own["after"], own["length_baseline"]) for name, own in held_out],
        }
    except (AttributeError, KeyError, TypeError, ValueError):
        warnings.warn(f"{path} cannot be read, so the card gives no figures.", stacklevel=2)
        return None

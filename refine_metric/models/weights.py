"""Loading a backbone, and saving and strictly loading the adapter and head on it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging as transformers_logging

from refine_metric.models.checkpoint import (
    ADAPTER,
    ADAPTER_CONFIG,
    HEAD,
    Checkpoint,
    CheckpointConfig,
    CheckpointError,
    corrupt,
)
from refine_metric.models.real_weights import check_weights
from refine_metric.models.sharding import unsharded


@contextmanager
def _without_progress_bars() -> Iterator[None]:
    shown = transformers_logging.is_progress_bar_enabled()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        if shown:
            transformers_logging.enable_progress_bar()


def load_backbone(
    name: str, revision: str | None, dtype: torch.dtype = torch.float32
) -> tuple[Any, Any]:
    """The whole model, checked against its files, and its tokenizer.

    A pinned revision that is cached costs no request.
    """
    pinned = revision is not None and len(revision) == 40
    for local in (True, False) if pinned else (False,):
        source = {"revision": revision, "local_files_only": local, "trust_remote_code": False}
        try:
            with unsharded(), _without_progress_bars() if local else nullcontext():
                model, loading = AutoModel.from_pretrained(
                    name, dtype=dtype, use_safetensors=True, output_loading_info=True, **source
                )
            tokenizer = AutoTokenizer.from_pretrained(name, **source)
        except Exception as error:  # transformers and the Hub client share no base class
            failure = error
        else:
            check_weights(model, name, revision, loading["missing_keys"])
            return model, tokenizer
    raise CheckpointError(
        f"Cannot load the backbone {name} ({type(failure).__name__}). It downloads from "
        "huggingface.co once, then works offline: check the name and the network, or copy the "
        "Hugging Face cache (HF_HOME) from a machine that has it."
    ) from failure


def save_checkpoint(
    folder: Path,
    config: CheckpointConfig,
    adapted: Any,
    head: torch.nn.Module,
    adapter_dtype: torch.dtype = torch.float32,
) -> None:
    """Write a PEFT model's adapter, a head and their config."""
    folder.mkdir(parents=True, exist_ok=True)
    adapter = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    _write_tensors(folder / ADAPTER, {k: v.to(adapter_dtype) for k, v in adapter.items()})
    lora = adapted.peft_config["default"]
    # Only the fields that every PEFT release knows, and no path of the training machine.
    described = {
        "peft_type": "LORA",
        "base_model_name_or_path": config.backbone,
        "revision": config.backbone_revision,
        "r": lora.r,
        "lora_alpha": lora.lora_alpha,
        "target_modules": sorted(lora.target_modules),
        "fan_in_fan_out": lora.fan_in_fan_out,
    }
    (folder / ADAPTER_CONFIG).write_text(json.dumps(described, indent=1) + "\n", encoding="utf-8")
    save_head(folder, head)
    config.write(folder)


def save_head(folder: Path, head: torch.nn.Module) -> None:
    _write_tensors(folder / HEAD, head.state_dict())


def load_adapted(checkpoint: Checkpoint, dtype: torch.dtype = torch.float32) -> tuple[Any, Any]:
    """The backbone with the checkpoint's adapter on it, unmerged, and the tokenizer."""
    folder, config = checkpoint.folder, checkpoint.config
    weights = _read_tensors(folder / ADAPTER)
    backbone, tokenizer = load_backbone(config.backbone, config.backbone_revision, dtype)
    try:
        adapted = get_peft_model(backbone, LoraConfig.from_pretrained(str(folder)))
    except (KeyError, TypeError, ValueError) as error:
        raise corrupt(folder / ADAPTER_CONFIG) from error
    # PEFT only warns of missing keys, and would leave part of the adapter untrained.
    expected = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    if {k: v.shape for k, v in expected.items()} != {k: v.shape for k, v in weights.items()}:
        raise corrupt(folder / ADAPTER)
    set_peft_model_state_dict(adapted, weights)
    return adapted, tokenizer


def load_head(checkpoint: Checkpoint, head: torch.nn.Module) -> None:
    try:
        head.load_state_dict(_read_tensors(checkpoint.folder / HEAD), strict=True)
    except RuntimeError as error:
        raise corrupt(checkpoint.folder / HEAD) from error


def _write_tensors(path: Path, tensors: dict[str, torch.Tensor]) -> None:
    # save_file would leave it readable by its owner alone.
    path.write_bytes(save({name: tensor.cpu().contiguous() for name, tensor in tensors.items()}))


def _read_tensors(path: Path) -> dict[str, torch.Tensor]:
    try:
        tensors = load_file(path)
    except SafetensorError as error:
        raise corrupt(path) from error
    if not all(tensor.isfinite().all() for tensor in tensors.values()):
        raise corrupt(path)
    return tensors

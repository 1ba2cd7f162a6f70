"""Checking that a backbone holds the weights of its files.

A backbone without them reads no finding in any report, and so would score every report as perfect.
"""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import safetensors  # not its classes by name: dill pickles a checkout's modules by value
import torch
from transformers.utils import SAFE_WEIGHTS_INDEX_NAME, SAFE_WEIGHTS_NAME, cached_file

from refine_metric.models.checkpoint import CheckpointError


def check_weights(backbone: Any, name: str, revision: str | None, missing: Iterable[str]) -> None:
    """Raise a ``CheckpointError`` unless every parameter is whole and was really loaded.

    Args:
        backbone: what ``from_pretrained`` returned.
        name: its folder or Hub id.
        revision: its revision on the Hub.
        missing: the parameters that ``from_pretrained`` did not find, and made up.
    """
    parameters = dict(backbone.named_parameters())
    # Many encoders are published without their pooler, which nothing here uses.
    if absent := sorted(key for key in missing if key in parameters and "pooler" not in key):
        raise CheckpointError(
            f"The files of the backbone {name} lack {len(absent)} of its weights, such as "
            f"{absent[0]}, so its scores would mean nothing. Download or save it again."
        )
    # A quantised model stores other numbers than it computes with.
    quantised = getattr(backbone.config, "quantization_config", None)
    stored = {} if quantised else dict(_stored_ends(name, revision))
    prefix = f"{backbone.base_model_prefix}."
    unreal = [
        key
        for key, parameter in parameters.items()
        if not _is_real(parameter.detach(), stored.get(prefix + key, stored.get(key)))
    ]
    if unreal:
        raise CheckpointError(
            f"The backbone {name} did not load whole: {len(unreal)} of its {len(parameters)} "
            f"weights, such as {unreal[0]}, are empty or differ from its files, so its scores "
            "would mean nothing. Score outside of any block that shards or skips weights, such as "
            "deepspeed.zero.Init or init_empty_weights."
        )


def _is_real(weight: torch.Tensor, stored_ends: torch.Tensor | None) -> bool:
    if weight.is_meta or not weight.numel():  # DeepSpeed leaves a partitioned parameter empty
        return False
    if stored_ends is not None and (ends := weight[[0, -1]]).shape == stored_ends.shape:
        # It may have been rounded to half precision.
        return torch.allclose(ends.cpu().float(), stored_ends.float(), rtol=1e-2, atol=1e-6)
    # transformers renamed or reshaped it while loading. Only a vector can be all zeros by design.
    return bool(weight.float().isfinite().all() and (weight.ndim < 2 or weight.any()))


def _stored_ends(name: str, revision: str | None) -> Iterator[tuple[str, torch.Tensor]]:
    """Each tensor's first and last rows, which spares reading a large model twice."""
    for path in _weight_files(name, revision):
        with safetensors.safe_open(path, framework="pt") as file:
            for key in file.keys():  # noqa: SIM118, as it is no dictionary
                rows = file.get_slice(key)
                if (shape := rows.get_shape()) and all(shape):
                    yield key, torch.cat([rows[:1], rows[shape[0] - 1 :]])


def _weight_files(name: str, revision: str | None) -> list[Path]:
    """Those that were just loaded, found without a request."""
    find = partial(
        cached_file,
        name,
        revision=revision,
        local_files_only=True,
        _raise_exceptions_for_missing_entries=False,
        _raise_exceptions_for_connection_errors=False,
    )
    if whole := find(SAFE_WEIGHTS_NAME):
        return [Path(whole)]
    if not (index := find(SAFE_WEIGHTS_INDEX_NAME)):
        return []
    shards = json.loads(Path(index).read_bytes())["weight_map"].values()
    return [Path(index).parent / shard for shard in sorted(set(shards))]

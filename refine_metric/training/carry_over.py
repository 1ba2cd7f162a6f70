"""Starting a reader from a checkpoint of another schema, with what the two have in common."""

from collections.abc import Sequence
from typing import Any

import torch
from peft import get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import load_file
from torch import nn

from refine_metric.models.checkpoint import ADAPTER, Checkpoint
from refine_metric.models.finding.model import FindingHead
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.settings import FindingSettings
from refine_metric.training.reader_training import ReaderTraining


@torch.no_grad()
def carry_over(checkpoint: Checkpoint, model: ReaderTraining) -> None:
    """Copy the checkpoint's weights into ``model``. Classes are matched by name.

    New classes keep their random weights, and a wider adapter's further ranks start at no effect.
    """
    settings, new = FindingSettings.of(checkpoint), model.heads
    old = FindingHead.load(checkpoint, settings, model.adapted.config.hidden_size).reader
    adapter = get_peft_model_state_dict(model.adapted, save_embedding_layers=False)
    for name, weight in load_file(checkpoint.folder / ADAPTER).items():
        adapter[name][: weight.shape[0], : weight.shape[1]] = weight
    set_peft_model_state_dict(model.adapted, adapter)

    weights = new.state_dict()
    for name, weight in old.state_dict().items():
        by_class = name.endswith("prototypes") or name.startswith(("attributes.", "sentence."))
        if not by_class and name in weights and weights[name].shape == weight.shape:
            weights[name].copy_(weight)
    schemas = settings.schema, model.settings.schema
    _copy_rows(old.attributes, new.attributes, *map(_attribute_names, schemas))
    _copy_rows(old.sentence, new.sentence, *map(_sentence_names, schemas))
    _copy_prototypes(old, new)
    if old.where is not None and new.where is not None:
        _copy_prototypes(old.where, new.where)


def _attribute_names(schema: Schema) -> list[str]:
    choices = schema.attributes.choices.items()
    return [*(f"{name} {v}" for name, values in choices for v in values), *schema.attributes.flags]


def _sentence_names(schema: Schema) -> list[str]:
    kinds = schema.attributes.kinds.items()
    return [
        *(role if role == "report" else kind for kind, role in kinds),
        *schema.attributes.traits,
    ]


def _copy_rows(old: nn.Linear, new: nn.Linear, had: Sequence[str], has: Sequence[str]) -> None:
    for row, name in enumerate(has):
        if name in had:
            new.weight[row], new.bias[row] = old.weight[had.index(name)], old.bias[had.index(name)]


def _copy_prototypes(old: Any, new: Any) -> None:
    """Each known class keeps its whole prototype, which is a sum over its ancestors."""
    had, wanted = old.lineage @ old.prototypes, new.lineage @ new.prototypes
    for row, name in enumerate(new.classes):
        if name in old.classes:
            wanted[row] = had[old.classes.index(name)]
    new.prototypes.copy_(torch.linalg.solve(new.lineage, wanted))

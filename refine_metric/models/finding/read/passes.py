"""The reader's two passes on the device. Neither reads a value back, so neither waits for it."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import pad

from refine_metric.models.batching import Batch
from refine_metric.models.finding.read.network import ReaderHeads
from refine_metric.models.finding.read.packed_heads import PackedHeads
from refine_metric.models.finding.schema import Schema

Heads = ReaderHeads | PackedHeads
Encoded = Any  # what the same heads' ``encode`` gave

_MOST_SITES = 8  # more than a sentence lists for one finding, and than most call normal


def filled_out(inputs: Mapping[str, Tensor], batch: Batch) -> dict[str, Tensor]:
    """A batch of ``WordPieces``, padded to the batch's rows and width."""
    sentences, tokens = inputs["owners"].shape
    margins = 0, batch.width - tokens, 0, batch.rows - sentences
    owners = pad(inputs["owners"], margins)
    owners[:, 0] = -1  # a spare row needs one token to attend to
    return {
        "input_ids": pad(inputs["input_ids"], margins),
        "owners": owners,
        "word_numbers": torch.arange(1, batch.width + 1),
    }


def over_sentences(
    backbone: Any, heads: Heads, inputs: Mapping[str, Tensor]
) -> tuple[Encoded, dict[str, Tensor]]:
    """The states, which stay on the device, and what the host needs, with a row a sentence."""
    encoded: Encoded = heads.encode(backbone, **inputs)
    kinds, traits = heads.kinds_and_traits(encoded)
    read = {
        "tags": heads.tags(encoded).softmax(-1),  # [sentences, words, 3]
        "mask": encoded.mask,
        "kind": kinds.argmax(-1),
        "traits": traits.sigmoid(),
        "topic": heads.topics(encoded),
    }
    if (sites := heads.sentence_sites(encoded)) is not None:
        read |= _likeliest_sites(sites)
    return encoded, read


def over_names(heads: Heads, encoded: Encoded, names: Tensor, schema: Schema) -> dict[str, Tensor]:
    """What the host needs of ``[names, 3]``, with a row a name."""
    attributes, described = schema.attributes, heads.describe(encoded, names)
    *choices, flags = described.attributes.split(heads.attribute_sizes, -1)
    denial = attributes.choices["certainty"].index("no")
    denied = choices[0].softmax(-1)[:, denial]
    certainty = choices[0][:, :denial].argmax(-1).masked_fill(denied > 0.5, denial)
    chosen = torch.stack([certainty, *(logits.argmax(-1) for logits in choices[1:])], -1)
    logits = dict(zip(attributes.choices, choices, strict=True))
    side, severity, change = (
        logits[name].softmax(-1).amax(-1) for name in ("side", "severity", "change")
    )
    placing = flags[:, : len(attributes.zones) + len(attributes.tips)].abs().amin(-1).sigmoid()
    concept_confidence, observation = described.observations.softmax(-1).max(-1)
    read = {
        "observation": observation,
        "concept_confidence": concept_confidence,
        "attribute_confidence": torch.stack([side * placing, severity, change], -1),
        "attributes": torch.cat([chosen, (flags > 0).long()], -1),  # each choice, then each flag
        "polarity": torch.maximum(denied, 1 - denied),
        "embedding": described.embedding.half(),
    }
    if described.sites is not None and described.several is not None:
        read |= _likeliest_sites(described.sites)
        read["several"] = described.several.sigmoid() > schema.constants.several_organs
    return read


def _likeliest_sites(logits: Tensor) -> dict[str, Tensor]:
    chances, numbers = logits.softmax(-1).topk(min(_MOST_SITES, logits.shape[-1]))
    return {"site_chances": chances, "sites": numbers}

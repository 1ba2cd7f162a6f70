"""From the heads' logits to mentions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from refine_metric.models.finding.read.network import (
    BEGIN,
    INSIDE,
    OUTSIDE,
    Described,
    ReaderHeads,
)
from refine_metric.models.finding.read.numbers import assign_lengths
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.read.site_choice import finding_sites
from refine_metric.models.finding.schema import Concept, Schema
from refine_metric.models.finding.schema.attributes import CORE
from refine_metric.text.clauses import clauses_around
from refine_metric.text.sentences import Words


class Decoded(NamedTuple):
    """One name in a sentence. It is a mention for each organ that it is in."""

    concepts: Sequence[Concept]
    sized: bool
    fields: dict[str, Any]


def find_names(tags: np.ndarray, mask: np.ndarray) -> tuple[list[list[int]], list[float]]:
    """Runs of tagged words as ``[sentence, start, end]``, and each run's highest probability."""
    tagged = 1 - tags[..., OUTSIDE]
    continues = tags[..., INSIDE] > tags[..., BEGIN]
    names: list[list[int]] = []
    detected: list[float] = []
    for row, word in np.argwhere((tagged > 0.5) & mask).tolist():
        if names and names[-1][0] == row and names[-1][2] == word and continues[row, word]:
            names[-1][2] += 1
            detected[-1] = max(detected[-1], float(tagged[row, word]))
        else:
            names.append([row, word, word + 1])
            detected.append(float(tagged[row, word]))
    return names, detected


def decode(
    described: Described, detected: Sequence[float], heads: ReaderHeads, schema: Schema
) -> Iterator[Decoded]:
    """The discrete values of each name, moved off the device in whole tensors."""
    attributes = schema.attributes
    *choices, flag_logits = described.attributes.split(heads.attribute_sizes, -1)
    denial = attributes.choices["certainty"].index("no")
    denied: Tensor = choices[0].softmax(-1)[:, denial]
    certainty = torch.where(denied > 0.5, denial, choices[0][:, :denial].argmax(-1))
    chosen = torch.stack([certainty, *(logits.argmax(-1) for logits in choices[1:])], -1)
    surest = {name: c.softmax(-1).amax(-1) for name, c in zip(CORE, choices, strict=False)}
    placing = flag_logits[:, : len(attributes.zones) + len(attributes.tips)]
    place = surest["side"] * placing.abs().amin(-1).sigmoid()
    concept_confidence, observations = described.observations.softmax(-1).max(-1)
    columns = (
        observations.tolist(),
        finding_sites(described, schema),
        concept_confidence.tolist(),
        torch.stack([place, surest["severity"], surest["change"]], -1).tolist(),
        chosen.tolist(),
        (flag_logits > 0).tolist(),
        torch.maximum(denied, 1 - denied).tolist(),
        detected,
        described.embedding.half().cpu().numpy(),
    )
    options = list(attributes.choices.values())
    for number, (organs, sited), sure, details, numbers, raised, polarity, there, embedding in zip(
        *columns, strict=True
    ):
        values = [own[n] for own, n in zip(options, numbers, strict=True)]
        flags = frozenset(compress(attributes.flags, raised))
        fields = {
            **dict(zip(CORE, values, strict=False)),
            "descriptors": _shared(frozenset(filter(None, values[len(CORE) :]))),
            "zones": _shared(flags.intersection(attributes.zones)),
            "tips": _shared(flags.intersection(attributes.tips)),
            "aspects": _shared(flags.intersection(attributes.aspects)),
            "explains": "dx" in flags,
            "confidence": there * polarity,
            "concept_confidence": sure,
            "organ_confidence": sited,
            "attribute_confidence": tuple(details),
            "embedding": embedding.copy(),
        }
        observation = schema.concepts.observations[number]
        concepts = dict.fromkeys(schema.concepts.concept(observation, own) for own in organs)
        yield Decoded(list(concepts), "sized" in flags, fields)


def as_mentions(words: Words, found: Sequence[tuple[tuple[int, int], Decoded]]) -> list[Mention]:
    """One sentence's names, in order, with their sizes and clauses."""
    names = [name for name, _ in found]
    lengths = assign_lengths(words, [name for name, decoded in found if decoded.sized])
    return [
        Mention(
            concept, **decoded.fields, millimetres=lengths.get(name, 0.0), name=name, clause=clause
        )
        for (name, decoded), clause in zip(found, clauses_around(words, names), strict=True)
        for concept in decoded.concepts
    ]


@lru_cache(maxsize=4096)  # so that cached mentions share their sets
def _shared(values: frozenset[str]) -> frozenset[str]:
    return values

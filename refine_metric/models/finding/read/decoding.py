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
    NO_SITE,
    OUTSIDE,
    Described,
    ReaderHeads,
)
from refine_metric.models.finding.read.numbers import assign_lengths
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.schema import Concept, Schema
from refine_metric.models.finding.schema.attributes import CORE
from refine_metric.text.clauses import clauses_around
from refine_metric.text.sentences import Words

_MOST_SITES = 6  # more than any sentence lists for one finding, and than most call normal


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


def likely_sites(logits: Tensor, schema: Schema) -> list[dict[str, float]]:
    """For each row of ``[rows, 1 + sites]``, the sites that count and their chances."""
    names = (NO_SITE, *schema.sites.names)
    chances, numbers = logits.softmax(-1).topk(min(_MOST_SITES, len(names)))
    return [
        {
            names[number]: chance
            for number, chance in zip(own, row, strict=True)
            if number and own[0] and chance >= schema.constants.site_share * row[0]
        }
        for own, row in zip(numbers.tolist(), chances.tolist(), strict=True)
    ]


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
        _concepts(observations.tolist(), described, schema),
        concept_confidence.tolist(),
        torch.stack([place, surest["severity"], surest["change"]], -1).tolist(),
        chosen.tolist(),
        (flag_logits > 0).tolist(),
        torch.maximum(denied, 1 - denied).tolist(),
        detected,
        described.embedding.half().cpu().numpy(),
    )
    options = list(attributes.choices.values())
    for concepts, sure, details, numbers, raised, polarity, there, embedding in zip(
        *columns, strict=True
    ):
        values = [own[number] for own, number in zip(options, numbers, strict=True)]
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
            "attribute_confidence": tuple(details),
            "embedding": embedding.copy(),
        }
        yield Decoded(concepts, "sized" in flags, fields)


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


def _concepts(numbers: Sequence[int], described: Described, schema: Schema) -> list[list[Concept]]:
    concepts = schema.concepts
    observations = [concepts.observations[number] for number in numbers]
    if described.sites is None or described.several is None:
        return [[concepts.concept(observation)] for observation in observations]
    read = zip(likely_sites(described.sites, schema), (described.several > 0).tolist(), strict=True)
    found = []
    for observation, (chances, several) in zip(observations, read, strict=True):
        groups = schema.sites.by_organ(chances) or [frozenset()]
        if not several:  # a second organ is then only the reader's doubt
            groups = [max(groups, key=lambda group: sum(chances[site] for site in group))]
        found.append(list(dict.fromkeys(concepts.concept(observation, g) for g in groups)))
    return found


@lru_cache(maxsize=4096)  # so that cached mentions share their sets
def _shared(values: frozenset[str]) -> frozenset[str]:
    return values

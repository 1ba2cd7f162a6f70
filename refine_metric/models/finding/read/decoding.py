"""From what the heads read to mentions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

from refine_metric.models.finding.read.network import BEGIN, INSIDE, OUTSIDE
from refine_metric.models.finding.read.numbers import assign_lengths
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.read.site_choice import Arrays, finding_sites
from refine_metric.models.finding.schema import Concept, Schema
from refine_metric.models.finding.schema.attributes import CORE
from refine_metric.text.clauses import clauses_around
from refine_metric.text.sentences import Words


class Decoded(NamedTuple):
    """One name in a sentence. It is a mention for each organ that it is in."""

    concepts: Sequence[Concept]
    sized: bool
    fields: dict[str, Any]


def find_names(tags: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, list[float]]:
    """Runs of tagged words as rows of sentence, start and end, and each run's highest chance."""
    chances = 1 - tags[..., OUTSIDE]
    tagged = (chances > 0.5) & mask
    continues = tags[..., INSIDE] > tags[..., BEGIN]
    begins = tagged.copy()
    begins[:, 1:] &= ~(tagged[:, :-1] & continues[:, 1:])
    rows, starts = begins.nonzero()
    firsts = np.flatnonzero(begins[tagged])  # among the tagged words
    ends = starts + np.diff(firsts, append=tagged.sum())
    return np.stack([rows, starts, ends], 1), np.maximum.reduceat(chances[tagged], firsts).tolist()


def decode(read: Arrays, detected: Sequence[float], schema: Schema) -> Iterator[Decoded]:
    """The values of each name that ``over_names`` read."""
    observations, concept = schema.concepts.observations, schema.concepts.concept
    columns = (
        read["observation"].tolist(),
        finding_sites(read, schema),
        read["concept_confidence"].tolist(),
        map(tuple, read["attribute_confidence"].tolist()),
        map(tuple, read["attributes"].tolist()),
        (read["polarity"] * np.array(detected)).tolist(),
        read["embedding"],
    )
    for number, (organs, sited), sure, details, numbers, confidence, embedding in zip(
        *columns, strict=True
    ):
        sized, named = _attributes(numbers, schema)
        fields = {
            **named,
            "confidence": confidence,
            "concept_confidence": sure,
            "organ_confidence": sited,
            "attribute_confidence": details,
            "embedding": embedding.copy(),
        }
        concepts = [concept(observations[number], own) for own in organs]
        yield Decoded(list(dict.fromkeys(concepts)) if organs[1:] else concepts, sized, fields)


@lru_cache(maxsize=4096)  # the same combinations recur
def _attributes(numbers: tuple[int, ...], schema: Schema) -> tuple[bool, dict[str, Any]]:
    """From each choice's number and each flag: whether it has a size, and a mention's fields."""
    attributes = schema.attributes
    values = [own[n] for own, n in zip(attributes.choices.values(), numbers, strict=False)]
    flags = frozenset(compress(attributes.flags, numbers[len(values) :]))
    return "sized" in flags, {
        **dict(zip(CORE, values, strict=False)),
        "descriptors": _shared(frozenset(filter(None, values[len(CORE) :]))),
        "zones": _shared(flags.intersection(attributes.zones)),
        "tips": _shared(flags.intersection(attributes.tips)),
        "aspects": _shared(flags.intersection(attributes.aspects)),
        "explains": "dx" in flags,
    }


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

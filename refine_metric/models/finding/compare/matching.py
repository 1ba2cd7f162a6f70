"""Linking the findings of a prediction to those of its reference."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment

from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.likeness import (
    aspect_gap,
    descriptor_clashes,
    is_placed,
    sides_overlap,
    zones_overlap,
)
from refine_metric.models.finding.read.reading import Mention
from refine_metric.models.finding.schema import Kinship, Nearness, Schema
from refine_metric.models.finding.schema.attributes import CORE

Findings = Sequence[Finding]
Link = tuple[int, int]  # a predicted finding's number, and a reference finding's

_NAMES = {kinship: kinship.name.lower() for kinship in Kinship}  # as the constants call them
_core_of = attrgetter(*CORE)


class Relation(NamedTuple):
    """What a predicted finding is to a reference finding."""

    kinship: Kinship
    nearness: Nearness
    overlap: bool  # whether their places could be the same
    affinity: float  # above 0


@dataclass(slots=True)
class Matching:
    links: list[Link]  # one to one
    relations: Mapping[Link, Relation]  # of every two that could be linked


def match(predicted: Findings, reference: Findings, schema: Schema) -> Matching:
    """Link findings one to one, so that the sum of their affinities is greatest."""
    relations = _relations(predicted, reference, schema) if predicted and reference else {}
    links = list(relations)
    if not links:
        return Matching(links, relations)
    if len(links) > 1 and any(len(set(side)) < len(links) for side in zip(*links, strict=True)):
        # Details only matter where a finding has a choice.
        affinity = np.zeros((len(predicted), len(reference)), dtype=np.float32)
        for (p, r), relation in relations.items():
            affinity[p, r] = relation.affinity * _agreement(predicted[p], reference[r], schema)
            relations[p, r] = Relation(*relation[:-1], affinity.item(p, r))
        rows, columns = linear_sum_assignment(affinity, maximize=True)
        links = [
            two for two in zip(rows.tolist(), columns.tolist(), strict=True) if two in relations
        ]
    return Matching(_without_strays(links, relations, predicted, reference), relations)


def _relations(predicted: Findings, reference: Findings, schema: Schema) -> dict[Link, Relation]:
    """Only relatives can be linked, unless the reader is unsure what one of the two is."""
    relations = {}
    others = [(b, b.mention.concept.name, _is_unsure(b.mention, schema)) for b in reference]
    for p, a in enumerate(predicted):
        relatives = schema.concepts.relatives[a.mention.concept.name]
        own = _is_unsure(a.mention, schema)
        for r, (b, name, other) in enumerate(others):
            unsure = own or other
            if (unsure or name in relatives) and (relation := _relation(a, b, unsure, schema)):
                relations[p, r] = relation
    return relations


def _relation(
    predicted: Finding, reference: Finding, unsure: bool, schema: Schema
) -> Relation | None:
    a, b, constants = predicted.mention, reference.mention, schema.constants
    kinship, nearness = schema.concepts.relation(a.concept, b.concept)
    if a.concept.unlisted and b.concept.unlisted:
        kinship = Kinship.NONE
    if unsure and (close := schema.sites.nearness(a.concept.sites, b.concept.sites)):
        settled = kinship == Kinship.SAME and nearness == close
        if not settled and a.likeness(b) >= constants.same_meaning:
            kinship, nearness = Kinship.SAME, close
    if not kinship or predicted.gone != reference.gone:
        return None

    side = sides_overlap(a, b) or is_pointer(a, b)
    zone = zones_overlap(a, b) and nearness >= Nearness.NEIGHBOUR
    # The looser the relation, the more of the place has to agree for it to be the same thing.
    if side + zone < (0 if kinship == Kinship.SAME else 1 if kinship >= Kinship.VAGUER else 2):
        return None
    affinity = constants.affinity[_NAMES[kinship]]
    if not (side and zone):
        affinity *= constants.misplaced_affinity
    elif kinship != Kinship.SAME and is_placed(a) != is_placed(b):
        affinity *= constants.unplaced_affinity
    return Relation(kinship, nearness, side and zone, affinity)


def is_pointer(a: Mention, b: Mention) -> bool:
    """Whether just one has a direction for its side, as a shift has beside its cause."""
    return a.concept.points != b.concept.points


def _is_unsure(mention: Mention, schema: Schema) -> bool:
    return mention.concept.unlisted or mention.concept_confidence < schema.constants.unsure_concept


def _agreement(predicted: Finding, reference: Finding, schema: Schema) -> float:
    """Just under 1, and lower for each detail that differs, so that a report matches itself."""
    a, b, attributes = predicted.mention, reference.mention, schema.attributes
    choices, tie_break = attributes.choices, schema.constants.tie_break
    core = zip(CORE, _core_of(a), _core_of(b), strict=True)
    gaps = (
        *[
            choices[n].index(own) - choices[n].index(other)
            for n, own, other in core
            if own != other
        ],
        _bit_gap(a.zones, b.zones, attributes.zones),
        _bit_gap(a.tips, b.tips, attributes.tips),
        math.log1p(a.millimetres) - math.log1p(b.millimetres),
        predicted.presence - reference.presence,
        predicted.disputed - reference.disputed,
        len(a.concept.sites ^ b.concept.sites),
        len(a.places ^ b.places),
        len(a.aspects ^ b.aspects) + aspect_gap(a, b, schema),
        len(a.descriptors ^ b.descriptors) + len(descriptor_clashes(a, b, schema)),
        (a.count, a.grade, a.percent) != (b.count, b.grade, b.percent),
    )
    renamed = a.concept.observation != b.concept.observation
    factors = [1 - tie_break * abs(gap) / (1 + abs(gap)) for gap in gaps if gap]
    return math.prod(factors, start=1 - tie_break * renamed)


def _bit_gap(first: frozenset[str], second: frozenset[str], names: Sequence[str]) -> int:
    """The difference of two sets, each read as a binary number."""
    if first == second:
        return 0
    return sum([(1 if value in first else -1) << names.index(value) for value in first ^ second])


def _without_strays(
    links: list[Link], relations: Mapping[Link, Relation], predicted: Findings, reference: Findings
) -> list[Link]:
    """A group that was found in its place is not also in the wrong place."""
    placed = [(p, r) for p, r in links if relations[p, r].overlap]
    if len(placed) == len(links):
        return links
    predicted_groups = {predicted[p].group for p, _ in placed}
    reference_groups = {reference[r].group for _, r in placed}
    return [
        (p, r)
        for p, r in links
        if relations[p, r].overlap
        or not (predicted[p].group in predicted_groups or reference[r].group in reference_groups)
    ]

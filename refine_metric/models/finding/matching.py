"""Linking the findings of predictions to those of their references, many pairs at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from refine_metric.models.finding.attributes import CHOICES, TIPS, ZONES
from refine_metric.models.finding.concepts import UNLISTED, Hierarchy, Kinship
from refine_metric.models.finding.findings import Finding

Findings = Sequence[Finding]

# By Kinship. Steep, so that two loose links never outbid one exact link.
_AFFINITY = np.array([0, 2, 3, 3, 6, 7, 16], dtype=np.float32)
_MISPLACED, _DIFFERS = np.float32(0.4), np.float32(0.02)
_UNSURE = 0.6  # below this confidence in its concept, a finding may also match by embedding
_CELLS_AT_ONCE = 500_000
_SIDES = {"": 3, "left": 1, "right": 2, "both": 3}
_ANY_ZONE = 2 ** len(ZONES) - 1


@dataclass(frozen=True)
class Matching:
    """How one pair's findings relate. Arrays are ``[prediction findings, reference findings]``."""

    links: list[tuple[int, int]]  # one to one
    kinship: np.ndarray  # what the predicted finding is to the reference's
    overlap: np.ndarray  # whether their places could be the same
    affinity: np.ndarray


def match(
    pairs: Sequence[tuple[Findings, Findings]], hierarchy: Hierarchy, same_meaning: float
) -> list[Matching]:
    empty = np.zeros((0, 0))
    matchings = [Matching([], empty, empty, empty)] * len(pairs)
    for batch in _batches(pairs):
        ours, theirs = (_Columns.of([pairs[n][side] for n in batch], hierarchy) for side in (0, 1))
        arrays = _compare(ours, theirs, hierarchy, same_meaning)
        for row, number in enumerate(batch):
            predicted, reference = map(len, pairs[number])
            kinship, overlap, affinity = (array[row, :predicted, :reference] for array in arrays)
            rows, columns = linear_sum_assignment(affinity, maximize=True)
            links = [
                (p, r)
                for p, r in zip(rows.tolist(), columns.tolist(), strict=True)
                if affinity[p, r] > 0
            ]
            links = _without_strays(links, overlap, *pairs[number])
            matchings[number] = Matching(links, kinship, overlap, affinity)
    return matchings


def _without_strays(
    links: list[tuple[int, int]], overlap: np.ndarray, predicted: Findings, reference: Findings
) -> list[tuple[int, int]]:
    """A group that was found in its place is not also in the wrong place."""
    placed = [(predicted[p].group, reference[r].group) for p, r in links if overlap[p, r]]
    ours, theirs = ({groups[side] for groups in placed} for side in (0, 1))
    return [
        (p, r)
        for p, r in links
        if overlap[p, r] or not (predicted[p].group in ours or reference[r].group in theirs)
    ]


def _batches(pairs: Sequence[tuple[Findings, Findings]]) -> Iterator[list[int]]:
    sizes = {number: max(map(len, pair)) for number, pair in enumerate(pairs) if all(pair)}
    order = sorted(sizes, key=lambda number: -sizes[number])
    while order:
        size = sizes[order[0]]
        count = max(_CELLS_AT_ONCE // (size * max(size, 100)), 1)
        yield order[:count]
        order = order[count:]


@dataclass(frozen=True)
class _Columns:
    codes: np.ndarray  # [6, reports, findings]: concept, side, zones, gone, unsure, unlisted
    details: np.ndarray  # [details, reports, findings], which only break ties
    embedding: np.ndarray  # [reports, findings, size]

    @classmethod
    def of(cls, reports: Sequence[Findings], hierarchy: Hierarchy) -> "_Columns":
        flat = [finding for findings in reports for finding in findings]
        filled = np.arange(max(map(len, reports))) < np.array([len(r) for r in reports])[:, None]

        def padded(values: Sequence, dtype: type) -> np.ndarray:
            dense: np.ndarray = np.array(values, dtype=dtype)
            array = np.zeros((*filled.shape, dense.shape[1]), dtype=dtype)
            array[filled] = dense
            return array

        return cls(
            padded([_codes(finding, hierarchy) for finding in flat], np.int16).transpose(2, 0, 1),
            padded([_details(finding) for finding in flat], np.float32).transpose(2, 0, 1),
            padded([finding.mention.embedding for finding in flat], np.float32),
        )


def _bits(values: frozenset[str], names: Sequence[str]) -> int:
    return sum(1 << names.index(value) for value in values)


def _codes(finding: Finding, hierarchy: Hierarchy) -> tuple[int, ...]:
    mention = finding.mention
    unlisted = mention.concept.name in UNLISTED
    return (
        hierarchy.index[mention.concept.name],
        _SIDES[mention.side],
        _ANY_ZONE
        if not mention.zones or "diffuse" in mention.zones
        else _bits(mention.zones, ZONES),
        finding.gone,
        unlisted or mention.concept_confidence < _UNSURE,
        unlisted,
    )


def _details(finding: Finding) -> tuple[float, ...]:
    mention = finding.mention
    return (
        *(values.index(getattr(mention, name)) for name, values in CHOICES.items()),
        _bits(mention.zones, ZONES),
        _bits(mention.tips, TIPS),
        np.log1p(mention.millimetres),
        finding.presence,
        finding.disputed,
    )


def _compare(
    predicted: _Columns, reference: _Columns, hierarchy: Hierarchy, same_meaning: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    p_concept, p_side, p_zones, p_gone, p_unsure, p_unlisted = predicted.codes[:, :, :, None]
    r_concept, r_side, r_zones, r_gone, r_unsure, r_unlisted = reference.codes[:, :, None, :]
    alike = predicted.embedding @ reference.embedding.transpose(0, 2, 1) >= same_meaning
    kinship = hierarchy.kinship[p_concept, r_concept]
    kinship[(p_unlisted & r_unlisted).astype(bool)] = Kinship.NONE
    kinship[alike & (p_unsure | r_unsure).astype(bool)] = Kinship.SAME
    kinship[p_gone != r_gone] = Kinship.NONE

    same_side, same_zone = (p_side & r_side) != 0, (p_zones & r_zones) != 0
    overlap = same_side & same_zone
    # The looser the relation, the more of the place has to agree for it to be the same thing.
    linkable = (
        overlap
        | (kinship == Kinship.SAME)
        | ((kinship >= Kinship.VAGUER) & (same_side | same_zone))
    )
    affinity = _AFFINITY[kinship] * np.where(overlap, np.float32(1), _MISPLACED) * linkable
    # The listed concept wins over a likeness of embeddings, so a report matches itself.
    affinity *= 1 - _DIFFERS * (p_concept != r_concept)
    for ours, theirs in zip(predicted.details, reference.details, strict=True):
        gap = np.abs(ours[:, :, None] - theirs[:, None, :])
        affinity *= 1 - _DIFFERS * gap / (1 + gap)
    return kinship, overlap, affinity

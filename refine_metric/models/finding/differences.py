"""Listing how a prediction's findings differ from its reference's. Equal readings list nothing."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from refine_metric.models.finding.attribute_differences import attribute_gaps
from refine_metric.models.finding.concepts import Kinship
from refine_metric.models.finding.findings import (
    Finding,
    length_ratio,
    places_overlap,
    severity_gap,
)
from refine_metric.models.finding.matching import Findings, Matching
from refine_metric.models.finding.terms import Difference

_PARTIAL = {
    Kinship.VAGUER: "vaguer",
    Kinship.SIGN: "sign_only",
    Kinship.NEAR: "related",
    Kinship.DIAGNOSIS: "overcalled",
}
_PARTIAL_CREDIT = 0.5


@dataclass(frozen=True)
class Comparison:
    differences: list[Difference]
    credits: list[tuple[Finding, float]]  # how much of each reference finding was reported


@dataclass(frozen=True)
class _Side:
    """One report's view of a matching: arrays are ``[own findings, other findings]``."""

    own: Findings
    other: Findings
    kinship: np.ndarray
    affinity: np.ndarray  # 0 where the places differ
    linked: dict[int, int]
    vaguer: tuple[Kinship, ...]  # the kinships in which its own finding says less

    def cover(self, number: int) -> int | None:
        """A linked finding of the other report that also accounts for this unlinked one."""
        partners = list(self.linked.values())
        if not partners:
            return None
        affinity = self.affinity[number, partners] * (self.kinship[number, partners] > Kinship.NEAR)
        return partners[int(affinity.argmax())] if affinity.max() > 0 else None

    def _partner(self, cover: int) -> Finding:
        return next(self.own[own] for own, other in self.linked.items() if other == cover)

    def fills_in(self, number: int, cover: int) -> bool:
        """Whether the cover is in several places, and this finding is in a further one of them."""
        wide = self.other[cover].mention
        several = wide.side == "both" or len(wide.zones) > 1 or "diffuse" in wide.zones
        return several and not places_overlap(
            self.own[number].mention, self._partner(cover).mention
        )

    def is_tied(self, number: int, cover: int) -> bool:
        """Whether this report itself relates the finding to its cover's partner."""
        finding, anchor = self.own[number], self._partner(cover)
        sentences = {sentence.words for sentence, _ in anchor.repeats}
        return finding.group == anchor.group or (
            anchor.mention.explains
            and any(sentence.words in sentences for sentence, _ in finding.repeats)
        )


def compare(predicted: Findings, reference: Findings, matching: Matching) -> Comparison:
    kinship, affinity = matching.kinship, matching.affinity * matching.overlap
    ours = _Side(
        predicted,
        reference,
        kinship,
        affinity,
        dict(matching.links),
        (Kinship.VAGUER, Kinship.SIGN),
    )
    theirs = _Side(
        reference,
        predicted,
        kinship.T,
        affinity.T,
        {r: p for p, r in matching.links},
        (Kinship.FINER, Kinship.DIAGNOSIS),
    )
    links = list(matching.links)
    differences = [*_additions(ours, links), *_omissions(theirs, links)]
    credits = dict.fromkeys(range(len(reference)), 0.0)
    linked_to_ours, linked_to_theirs = defaultdict(list), defaultdict(list)
    for p, r in links:
        linked_to_ours[p].append(reference[r].mention)
        linked_to_theirs[r].append(predicted[p].mention)
    for p, r in links:
        a, b = predicted[p], reference[r]
        if a.gone:
            continue
        confidence = min(a.mention.confidence, b.mention.confidence)
        share = max(a.share, b.share)
        for kind, amount in _shortfalls(a, b, Kinship(kinship[p, r])):
            names = a.mention.concept.label, b.mention.concept.label
            differences.append(Difference(kind, amount, a, b, *names, confidence))
        # A finding that spans several is judged once for each, but is worth one error in all.
        share *= min(a.presence, b.presence) ** 0.5 / max(
            len(linked_to_ours[p]), len(linked_to_theirs[r])
        )
        for gap, sure in attribute_gaps(
            a.mention, b.mention, linked_to_theirs[r], linked_to_ours[p]
        ):
            differences.append(
                Difference(
                    gap.kind, gap.amount * share, a, b, gap.ours, gap.theirs, confidence * sure
                )
            )
        credit = min(a.presence, b.presence) * (
            _PARTIAL_CREDIT if kinship[p, r] in _PARTIAL else 1.0
        )
        credits[r] = max(credits[r], 0.0 if a.disputed and not b.disputed else credit * b.share)
    return Comparison(
        differences, [(reference[r], credit) for r, credit in credits.items() if credit]
    )


def _shortfalls(ours: Finding, theirs: Finding, kinship: Kinship) -> Iterator[tuple[str, float]]:
    """How a linked finding falls short of, or goes beyond, the reference's: at most one way."""
    if ours.disputed and not theirs.disputed:
        yield "disputed", theirs.share
    elif kinship in _PARTIAL:
        doubt = max(theirs.presence - ours.presence, 0)
        yield _PARTIAL[kinship], theirs.share * theirs.presence * (1 + doubt)
    elif ours.presence < theirs.presence:
        yield "hedged", 2 * (theirs.presence - ours.presence) * theirs.share
    elif ours.presence > theirs.presence:
        yield "firmer", 2 * (ours.presence - theirs.presence) * min(ours.share, theirs.share)


def _unlinked(side: _Side) -> Iterator[tuple[int, Finding, int | None]]:
    """Each with its cover. What has gone is left out if the other report speaks of it."""
    for number, finding in enumerate(side.own):
        if number not in side.linked:
            cover = side.cover(number)
            if not finding.gone or (cover is None and not _still_there(finding, side.other)):
                yield number, finding, cover


def _is_another(finding: Finding, cover: Finding) -> bool:
    """Whether the cover's own size rules this finding out."""
    return (
        severity_gap(finding.mention, cover.mention) > 1
        or length_ratio(finding.mention, cover.mention) > 1.25
    )


def _is_restated(finding: Finding, cover: Finding) -> bool:
    """Whether an unplaced or minor description can be taken for part of the cover."""
    return finding.mention.concept.significance <= 2 or not (
        finding.mention.side or finding.mention.zones
    )


def _additions(side: _Side, links: list[tuple[int, int]]) -> Iterator[Difference]:
    for number, finding, cover in _unlinked(side):
        kind = "added_hedge" if finding.presence <= 0.5 and not finding.disputed else "added"
        other = None if cover is None else side.other[cover]
        if finding.gone:
            kind = "gone_added"
        elif cover is not None and other is not None:
            kinship, tied = side.kinship[number, cover], side.is_tied(number, cover)
            if kinship in side.vaguer:
                if tied or finding.mention.concept.significance <= 2:
                    continue
                if kinship == Kinship.VAGUER and _is_restated(finding, other):
                    continue
                kind = "added_sign"
            elif tied:
                kind = "added_diagnosis" if other.alone else kind
            elif kinship >= Kinship.VAGUER and side.fills_in(number, cover):
                links.append((number, cover))
                continue
            elif kinship == Kinship.SAME and not _is_another(finding, other):
                kind = "added_second"
        partner = None if kind in ("added", "added_hedge", "gone_added") else other
        theirs = partner.mention.concept.label if partner else ""
        yield Difference(
            kind, finding.share, finding, partner, "", theirs, finding.mention.confidence
        )


def _omissions(side: _Side, links: list[tuple[int, int]]) -> Iterator[Difference]:
    for number, finding, cover in _unlinked(side):
        kind = "omitted_hedge" if finding.presence <= 0.5 else "omitted"
        other = None if cover is None else side.other[cover]
        if finding.gone:
            kind = "gone_dropped"
        elif cover is not None and other is not None:
            kinship, tied = side.kinship[number, cover], side.is_tied(number, cover)
            if kinship in side.vaguer:
                if kinship == Kinship.FINER and (tied or _is_restated(finding, other)):
                    continue
                kind = "omitted_support" if tied else "omitted_sign"
            elif not tied and kinship >= Kinship.VAGUER and side.fills_in(number, cover):
                links.append((cover, number))
                continue
            elif not tied and kinship == Kinship.SAME and not _is_another(finding, other):
                kind = "omitted_second"
        partner = None if kind in ("omitted", "omitted_hedge", "gone_dropped") else other
        ours = partner.mention.concept.label if partner else ""
        yield Difference(
            kind, finding.share, partner, finding, ours, "", finding.mention.confidence
        )


def _still_there(gone: Finding, others: Findings) -> bool:
    """If so, the false or omitted finding is the one error, and its comparison is no second."""
    return any(not other.gone and other.mention.concept is gone.mention.concept for other in others)

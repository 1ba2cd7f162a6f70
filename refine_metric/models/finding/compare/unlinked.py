"""What a finding with no link costs. False and omitted findings follow the same rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from refine_metric.models.finding.compare.difference import Difference
from refine_metric.models.finding.compare.matching import Findings, Link, Matching, Relation
from refine_metric.models.finding.read.findings import Finding
from refine_metric.models.finding.read.likeness import is_placed, places_overlap, sizes_exclude
from refine_metric.models.finding.schema import Kinship, Nearness, Schema

# What an unlinked finding can be to the rest, and the kind of difference that this is when the
# prediction adds it, and when it omits it. None is free. A row that is absent counts as "new".
_ADDED = {
    "new": "added",
    "hedge": "added_hedge",
    "gone": "gone_added",
    "restatement": None,
    "support": None,
    "minor sign": None,
    "sign": "added_sign",
    "diagnosis": "added_diagnosis",
    "second": "added_second",
}
_OMITTED = {
    "new": "omitted",
    "hedge": "omitted_hedge",
    "gone": "gone_dropped",
    "restatement": None,
    "support": "omitted_support",
    "minor sign": "omitted_sign",
    "sign": "omitted_sign",
    "second": "omitted_second",
}
_PART = "part"  # one place of a finding that the other report has in several


@dataclass(slots=True)
class _Side:
    """One report's view of a matching. Keys are its own finding's number, then the other's."""

    own: Findings
    other: Findings
    relations: Mapping[Link, Relation]
    partners: Mapping[int, int]  # for each linked finding of the other report, its own
    schema: Schema

    def cover(self, number: int) -> int | None:
        """A linked finding of the other report that also accounts for this unlinked one."""
        cover, best = None, 0.0
        for other in self.partners:
            relation = self.relations.get((number, other))
            close = relation and relation.overlap and relation.kinship > Kinship.NEAR
            if relation and close and (cover is None or relation.affinity > best):
                cover, best = other, relation.affinity
        return cover

    def role(self, number: int, cover: int) -> str:
        """What the finding is, given that the other report's cover accounts for it."""
        finding, other = self.own[number], self.other[cover]
        anchor, kinship = self.own[self.partners[cover]], self.relations[number, cover].kinship
        minor = finding.mention.concept.significance <= self.schema.constants.minor_significance
        tied = self._is_tied(finding, anchor, kinship)
        if kinship == Kinship.VAGUER and (tied or minor or not is_placed(finding.mention)):
            return "restatement"
        if kinship in (Kinship.VAGUER, Kinship.SIGN):
            return "support" if tied else "minor sign" if minor else "sign"
        if tied and kinship == Kinship.ALIKE:
            return "new" if self._is_explained(other) else "restatement"
        if tied:
            return "diagnosis" if other.alone else "new"
        if kinship >= Kinship.VAGUER and self._fills_in(finding, anchor, other):
            return _PART
        another = sizes_exclude(finding.mention, other.mention, self.schema)
        return "second" if kinship == Kinship.SAME and not another else "new"

    def is_still_there(self, gone: Finding) -> bool:
        """If so, the false or omitted finding is the one error, and its comparison is no second."""
        kinship = self.schema.concepts.kinship
        return any(
            not other.gone and kinship(gone.mention.concept, other.mention.concept) == Kinship.SAME
            for other in self.other
        )

    def _is_explained(self, cover: Finding) -> bool:
        """Whether the other report puts it down to a diagnosis of its own."""
        return any(
            f is not cover and f.group == cover.group and f.mention.explains for f in self.other
        )

    def _is_tied(self, finding: Finding, anchor: Finding, kinship: Kinship) -> bool:
        """Whether this report itself relates the two."""
        if finding.group == anchor.group:
            return True
        beside = self.schema.constants.sentence_ties and kinship == Kinship.SIGN
        sentences = {sentence.words for sentence, _ in anchor.repeats}
        return (anchor.mention.explains or beside) and any(
            sentence.words in sentences for sentence, _ in finding.repeats
        )

    def _fills_in(self, finding: Finding, anchor: Finding, cover: Finding) -> bool:
        """Whether the cover is in several places, and this finding is in a further one of them."""
        own, linked, wide = finding.mention, anchor.mention, cover.mention
        nearness = self.schema.sites.nearness(own.concept.sites, linked.concept.sites)
        several = wide.side == "both" or len(wide.zones) > 1 or "diffuse" in wide.zones
        several |= len(wide.concept.sites) > 1 or wide.places > own.places > frozenset()
        return several and not (places_overlap(own, linked) and nearness == Nearness.WITHIN)


def unlinked_differences(
    predicted: Findings, reference: Findings, matching: Matching, schema: Schema
) -> tuple[list[Difference], list[Link]]:
    """The false and omitted findings, and further links for those that are part of a wider one."""
    differences, links = [], []
    if len(matching.links) < len(predicted):
        partners = {r: p for p, r in matching.links}
        side = _Side(predicted, reference, matching.relations, partners, schema)
        added, parts = _unlinked(side, _ADDED)
        links += parts
        differences += [
            Difference(kind, f.share, f, cover, "", _label(cover), f.mention.confidence)
            for kind, f, cover in added
        ]
    if len(matching.links) < len(reference):
        linked = {r for _, r in matching.links}
        inverse = {
            (r, p): Relation(relation.kinship.inverse, *relation[1:])
            for (p, r), relation in matching.relations.items()
            if r not in linked
        }
        side = _Side(reference, predicted, inverse, dict(matching.links), schema)
        omitted, parts = _unlinked(side, _OMITTED)
        links += [(p, r) for r, p in parts]
        differences += [
            Difference(kind, f.share, cover, f, _label(cover), "", f.mention.confidence)
            for kind, f, cover in omitted
        ]
    return differences, links


def _label(finding: Finding | None) -> str:
    return finding.mention.concept.label if finding else ""


def _unlinked(
    side: _Side, kinds: Mapping[str, str | None]
) -> tuple[list[tuple[str, Finding, Finding | None]], list[Link]]:
    """Each finding that costs, with its kind and its cover; and the links of the parts."""
    charged: list[tuple[str, Finding, Finding | None]] = []
    parts, linked = [], set(side.partners.values())
    for number, finding in enumerate(side.own):
        if number in linked:
            continue
        cover = side.cover(number)
        if finding.gone:
            # What has gone is left out if the other report speaks of it.
            role = "gone" if cover is None and not side.is_still_there(finding) else "restatement"
        else:
            role = "new" if cover is None else side.role(number, cover)
        if cover is not None and role == _PART:
            parts.append((number, cover))
            continue
        if role == "new" or role not in kinds:
            hedged = finding.presence <= side.schema.constants.presence["maybe"]
            # To deny a false finding as well does not make it a mere hedge.
            role = "hedge" if hedged and not (finding.disputed and kinds is _ADDED) else "new"
            cover = None
        if kind := kinds[role]:
            charged.append((kind, finding, None if cover is None else side.other[cover]))
    return charged, parts

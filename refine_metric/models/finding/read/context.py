"""Placing a finding that its own sentence does not, from its heading or the sentence before.

This comes after reading, so that a sentence's reading can be cached whatever surrounds it.
"""

from collections.abc import Iterable, Mapping, Sequence
from operator import is_

from refine_metric.models.finding.read.numbers import as_places, place_kinds
from refine_metric.models.finding.read.reading import Mention, Reading
from refine_metric.models.finding.records import changed
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.subsites import SUBSITE
from refine_metric.text.places import find_places
from refine_metric.text.sentences import Sentence, Words

Read = tuple[Sentence, Reading]
SiteSet = frozenset[str]

_NOWHERE: SiteSet = frozenset()
_SIDES = frozenset(("left", "right"))


def region_votes(readings: Iterable[Reading], schema: Schema) -> list[SiteSet]:
    """The regions of each sentence that speaks of one."""
    covered = schema.sites.covered
    return [regions for reading in readings if (regions := covered(reading.all_sites))]


def main_regions(votes: Sequence[SiteSet], schema: Schema) -> SiteSet:
    """The regions that a report covers, and not only glances at."""
    kinds = set(votes)
    if len(kinds) <= 1:
        return votes[0] if votes else _NOWHERE
    counts: dict[str, int] = {}
    for regions in kinds:
        for region in regions:
            counts[region] = counts.get(region, 0) + votes.count(regions)
    least = min(schema.constants.region_share * len(votes), max(counts.values()))
    return frozenset([region for region, count in counts.items() if count >= least])


def situate(
    sentences: Sequence[Read], headings: Mapping[Words, Reading], regions: SiteSet, schema: Schema
) -> list[Read]:
    """The sentences, with the sites, sides and numbered places that their context gives.

    Args:
        sentences: A report's sentences in order, each with its reading.
        headings: The reading of each heading that they stand under.
        regions: The regions that the report covers.
        schema: The reader's schema.
    """
    situated: list[Read] = []
    # Most sentences place their own findings so surely that only a heading could add to them.
    sure = schema.constants.stray_organ if regions else 0.0
    narrow = bool(regions) and regions.issubset(schema.constants.sided_regions)
    for item in sentences:
        sentence, reading = item
        if reading.mentions and (reading.placed < sure or sentence.heading or narrow):
            heading = headings.get(sentence.heading)
            item = sentence, _in_context(item, heading, situated, regions, schema)
        situated.append(item)
    return situated


def on_one_side(sentences: Sequence[Read], words: Iterable[str]) -> list[Read]:
    """The sentences of a one-sided study, whose report's ``words`` may name that side once."""
    sides = _SIDES.intersection(words)
    return [
        (sentence, reading.with_mentions(_sided(m, sides) for m in reading.mentions))
        for sentence, reading in sentences
    ]


def _in_context(
    item: Read, heading: Reading | None, earlier: Sequence[Read], regions: SiteSet, schema: Schema
) -> Reading:
    sentence, reading = item
    # "Right side" may read as anything, but "Left effusion: small" heads no further sentence.
    titled = heading is not None and heading.role == "heading"
    words = sentence.heading if titled or (heading and not heading.mentions) else ()
    above = heading.sites if heading and titled else _NOWHERE
    covered = schema.sites.covered(above) or regions
    mentions = []
    for mention in reading.mentions:
        sited = _believed(mention, covered, schema)
        if sited is not mention or not (mention.concept.sites or mention.concept.roams):
            before, said = _before(earlier, sentence, covered, schema)
            sited = _sited(sited, above, before, covered, schema)
            if sited.concept.sites == before:
                sited = _sided(sited, said)
        mentions.append(_at_level(_sided(sited, words), words, schema) if words else sited)
    if all(map(is_, mentions, reading.mentions)):
        return reading
    return reading.with_mentions(mentions)


def _one_organ(sites: SiteSet, schema: Schema) -> SiteSet:
    return sites if len(sites) <= 1 or len(schema.sites.by_organ(sites)) == 1 else _NOWHERE


def _before(
    earlier: Sequence[Read], sentence: Sentence, regions: SiteSet, schema: Schema
) -> tuple[SiteSet, Words]:
    """The site that the sentence before was about, and words that may give its side."""
    if not earlier or earlier[-1][0].section != sentence.section:
        return _NOWHERE, ()
    previous, reading = earlier[-1]
    if reading.role != "heading" and not regions.isdisjoint(schema.constants.unordered_regions):
        return _NOWHERE, ()
    if asserted := [mention for mention in reading.mentions if mention.asserted]:
        return asserted[-1].concept.sites, (asserted[-1].side,)
    return _one_organ(reading.all_sites, schema), previous.words


def _believed(mention: Mention, regions: SiteSet, schema: Schema) -> Mention:
    """Without a doubtful site that lies outside the report's regions."""
    concept, constants = mention.concept, schema.constants
    own = schema.sites.covered(concept.sites)
    if not regions or not own or not own.isdisjoint(regions):
        return mention
    # A bare "effusion" reads as pleural, but the study of a limb does not show the pleura.
    assumed = concept.sites.issubset(schema.concepts.usual_sites(concept.observation))
    narrow = regions.issubset(constants.sided_regions)
    if mention.organ_confidence >= constants.stray_organ and not (assumed and narrow):
        return mention
    return changed(mention, concept=schema.concepts.concept(concept.observation))


def _sited(
    mention: Mention, above: SiteSet, before: SiteSet, regions: SiteSet, schema: Schema
) -> Mention:
    concept, sites = mention.concept, schema.sites
    if concept.sites or concept.roams:
        return mention
    organ = above and _one_organ(frozenset(s for s in above if len(sites.lineage(s)) > 1), schema)
    usual = schema.concepts.usual_sites(concept.observation)
    in_region = [site for site in usual if sites.regions(site) & regions]
    # A fracture is of a bone, whatever the sentence before was about.
    tissue = [site for site in usual if not sites.regions(site)]
    if concept.standalone or (tissue and not sites.nearness(before, tissue)):
        before = _NOWHERE
    if in_region and before and sites.nearness(before, in_region[:1]):
        in_region = []  # the sentence before says where in that organ
    chosen = organ or frozenset(in_region[:1]) or before or frozenset(tissue[:1]) or above
    return changed(mention, concept=schema.concepts.concept(concept.observation, chosen))


def _sided(mention: Mention, words: Iterable[str]) -> Mention:
    """Under "Left kidney", a finding is on the left."""
    sides = _SIDES.intersection(words)
    return changed(mention, side=min(sides)) if len(sides) == 1 and not mention.side else mention


def _at_level(mention: Mention, heading: Words, schema: Schema) -> Mention:
    """Under "L4-L5", a finding is at that level."""
    if not heading or any(kind != SUBSITE for kind, _ in mention.places):
        return mention
    kinds = place_kinds(mention, schema)
    runs = [run for run in find_places(heading) if run.kind in kinds]
    return changed(mention, places=mention.places | as_places(runs)) if runs else mention

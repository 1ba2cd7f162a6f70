"""What a report calls normal, and how much of the reference's normal claims a prediction covers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from refine_metric.models.finding.read.reading import Mention, Reading
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.reward.rules import Rules
from refine_metric.models.finding.schema import Kinship, Schema
from refine_metric.text.function_words import JOINERS
from refine_metric.text.sentences import Sentence

WHOLE_STUDY = ""  # the site of a claim such as "Normal study."


@dataclass(slots=True, unsafe_hash=True)  # never assigned to: see records.py
class Claim:
    """A statement that a site is normal, or that a finding is absent from it."""

    site: str
    absent: str  # the finding's name, or empty if the whole site is normal
    sentence: Sentence = field(compare=False)
    denial: Mention | None = field(default=None, compare=False)
    floats: bool = field(default=False, compare=False)  # only the text around it gave its site


@dataclass(frozen=True)
class Coverage:
    share: float  # of the reference's claims, from 0 to 1
    missed: list[tuple[Claim, float]]  # the reference's, each with its part of what is not covered
    surplus: list[Claim]  # the prediction's that cover nothing further


def claims_of(report: Report, rules: Rules) -> list[Claim]:
    """Every normal claim, repeats included, in an order that does not depend on the sentences'."""
    alone = {sentence.words: reading for sentence, reading in report.sentences}
    claims = [
        claim
        for sentence, reading in report.body
        if report.role_of(reading) in ("report", "elsewhere")
        for claim in _claims(sentence, reading, alone[sentence.words], report, rules)
    ]
    return sorted(claims, key=lambda claim: (claim.site, claim.absent, claim.sentence.words))


def is_blanket(claim: Claim, schema: Schema) -> bool:
    """Whether it calls a whole region or study normal, without naming an organ."""
    return not claim.absent and (not claim.site or len(schema.sites.lineage(claim.site)) == 1)


def coverage(
    predicted: Sequence[Claim], expected: Sequence[Claim], schema: Schema, rules: Rules
) -> Coverage:
    """Each distinct claim of the reference counts once, by the prediction's best cover for it."""
    own, wanted = list(dict.fromkeys(predicted)), list(dict.fromkeys(expected))
    shares, used = [], set()
    for claim in wanted:
        cover = _cover_region if is_blanket(claim, schema) else _cover_organ
        share, covering = cover(own, claim, schema, rules)
        shares.append(share)
        used.update(covering)
    missed = [(c, (1 - s) / len(wanted)) for c, s in zip(wanted, shares, strict=True) if s < 1]
    return Coverage(fmean(shares or [0.0]), missed, [c for c in own if c not in used])


def _claims(
    sentence: Sentence, reading: Reading, alone: Reading, report: Report, rules: Rules
) -> Iterator[Claim]:
    """``alone`` is the reading before its context placed it."""
    for mention, unplaced in zip(reading.mentions, alone.mentions, strict=True):
        if not mention.asserted:
            site = min(mention.concept.sites, default=WHOLE_STUDY)
            floats = not (unplaced.concept.sites or sentence.heading)
            yield Claim(site, mention.concept.name, sentence, mention, floats)
    if len(sentence.words) + len(sentence.heading) < rules.least_words:
        return
    if sentence.words[-1] in JOINERS:  # "The lungs are" was cut off before its verdict
        return
    sites = reading.sites
    if not (sites or reading.mentions) and rules.says(rules.verdict, sentence.words):
        heading = report.headings.get(sentence.heading)
        sites = (heading.sites if heading else sites) or frozenset([WHOLE_STUDY])
    yield from (Claim(site, "", sentence) for site in sites)


def _cover_organ(
    own: Sequence[Claim], wanted: Claim, schema: Schema, rules: Rules
) -> tuple[float, list[Claim]]:
    if wanted in own:
        return 1.0, [wanted]
    shares = {claim: _cover(claim, wanted, schema, rules) for claim in own}
    best = max(shares, key=shares.__getitem__, default=None)
    return (shares[best], [best]) if best and shares[best] else (0.0, [])


def _cover(claim: Claim, wanted: Claim, schema: Schema, rules: Rules) -> float:
    sites, placed = schema.sites, bool(claim.site and wanted.site)
    if is_blanket(claim, schema):
        return rules.blanket_cover if _in_region(wanted.site, claim.site, schema) else 0.0
    if claim.denial and wanted.denial:
        own, other = claim.denial.concept, wanted.denial.concept
        if own.observation == other.observation and (claim.floats or wanted.floats):
            return 1.0
        kinship = schema.concepts.kinship(own, other)
        return 1.0 if kinship >= Kinship.ALIKE else rules.part_cover if kinship else 0.0
    if placed and not claim.denial and sites.holds(claim.site, wanted.site):
        return 1.0
    return rules.part_cover if placed and sites.nearness([claim.site], [wanted.site]) else 0.0


def _cover_region(
    own: Sequence[Claim], wanted: Claim, schema: Schema, rules: Rules
) -> tuple[float, list[Claim]]:
    inside = [claim for claim in own if _in_region(claim.site, wanted.site, schema)]
    if wanted in own:
        return 1.0, [*inside[: rules.organs_in_region], wanted]
    blankets = [claim for claim in inside if is_blanket(claim, schema)]
    organs = {schema.sites.organ(c.site): c for c in inside if c.site and c not in blankets}
    needed = list(organs.values())[: rules.organs_in_region]
    return 1.0 if blankets else len(needed) / rules.organs_in_region, needed + blankets[:1]


def _in_region(site: str, region: str, schema: Schema) -> bool:
    """A site that is found all over the body, such as bone, is in any region."""
    regions = schema.sites.regions(site) if site and region else ()
    return not regions or region in regions

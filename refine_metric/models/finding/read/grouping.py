"""Grouping a description with the diagnoses offered for it, so that they count as one finding."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from refine_metric.models.finding.read.findings import Finding, filled, merge_mentions
from refine_metric.models.finding.read.likeness import is_placed, length_ratio, places_overlap
from refine_metric.models.finding.read.reading import Mention, Reading
from refine_metric.models.finding.schema import Kinship, Nearness, Schema
from refine_metric.text.sentences import Sentence, Words

_CLOSER_NAMES = (Kinship.FINER, Kinship.DIAGNOSIS, Kinship.ALIKE)


def gather_findings(
    sentences: Sequence[tuple[Sentence, Reading]], schema: Schema
) -> tuple[Finding, ...]:
    """The findings of some read sentences, merged and grouped."""
    findings = merge_mentions(sentences, schema)
    return _group(findings, schema) if len(findings) > 1 else tuple(findings)


def _group(findings: Sequence[Finding], schema: Schema) -> tuple[Finding, ...]:
    groups: dict[int, list[int]] = defaultdict(list)
    explained = _explained(findings, schema)
    described = {**explained, **_named_more_closely(findings, explained, schema)}
    if not described:
        return tuple(findings)
    for number in range(len(findings)):
        root, seen = number, {number}
        while root in described and described[root] not in seen:
            seen.add(root := described[root])
        groups[min(seen) if root in described else root].append(number)

    grouped, constants = list(findings), schema.constants
    for root, members in groups.items():
        if len(members) == 1:
            continue
        # A diagnosis that its described signs make likely is as good as stated.
        presences = [
            1.0 if findings[n].presence > constants.presence["maybe"] else findings[n].presence
            for n in members
        ]
        share = max(max(presences) / sum(presences), constants.least_share)
        pooled = findings[root].mention
        for number in members:
            pooled = filled(pooled, findings[number].mention)
        for number, presence in zip(members, presences, strict=True):
            own = findings[number]
            grouped[number] = Finding(
                filled(own.mention, pooled),
                own.repeats,
                presence,
                own.disputed,
                root,
                share,
                alone=False,
            )
    return tuple(grouped)


def _explained(findings: Sequence[Finding], schema: Schema) -> dict[int, int]:
    """For each finding that a sentence offers as an explanation, the one that it explains."""
    explained: dict[int, int] = {}
    by_sentence = defaultdict(list)
    for number, finding in enumerate(findings):
        for sentence, mention in finding.repeats if not finding.gone else ():
            by_sentence[sentence.words].append((mention, number))
    for words, named in by_sentence.items():
        if len(named) == 1:
            continue
        for diagnosis, number in (item for item in named if item[0].explains):
            seen = [
                (_remoteness(diagnosis, mention, schema), other)
                for mention, other in named
                if not mention.explains and other != number and places_overlap(mention, diagnosis)
            ]
            if seen:
                explained.setdefault(number, min(seen, key=lambda option: option[0])[1])
        for number, first in _alternatives(words, named, schema):
            explained.setdefault(number, first)
    return explained


def _alternatives(
    words: Words, named: Sequence[tuple[Mention, int]], schema: Schema
) -> Iterator[tuple[int, int]]:
    """In "atelectasis or scarring", the second is another guess at the same thing as the first."""
    guesses = sorted((item for item in named if item[0].certainty == "maybe"), key=_position)
    for (a, first), (b, second) in pairwise(guesses):
        between = words[a.name[1] : b.name[0]]
        if (
            first != second
            and any(word in schema.constants.alternatives for word in between[:2])
            and places_overlap(a, b)
            and schema.sites.nearness(a.concept.sites, b.concept.sites)
        ):
            yield second, first


def _position(item: tuple[Mention, int]) -> tuple[int, int]:
    return item[0].name


def _remoteness(diagnosis: Mention, seen: Mention, schema: Schema) -> tuple[bool, bool, int]:
    related = schema.concepts.kinship(diagnosis.concept, seen.concept)
    return not related, seen.name > diagnosis.name, abs(seen.name[0] - diagnosis.name[0])


def _named_more_closely(
    findings: Sequence[Finding], explained: dict[int, int], schema: Schema
) -> dict[int, int]:
    """For each other finding that is a finer name or the diagnosis of another, that other."""
    described, with_differential = {}, set(explained.values())
    names = [finding.mention.concept.name for finding in findings]
    for number, finding in enumerate(findings):
        if number in explained or finding.gone:
            continue
        relatives = schema.concepts.relatives[names[number]]
        for index, name in enumerate(names):
            if name not in relatives or name == names[number]:
                continue
            same = _is_same_thing(finding, findings[index], schema)
            # Two descriptions, each with its own differential, stay two.
            if same and not {number, index} <= with_differential:
                described[number] = index
                break
    return described


def _is_same_thing(finding: Finding, other: Finding, schema: Schema) -> bool:
    a, b = finding.mention, other.mention
    kinship, nearness = schema.concepts.relation(a.concept, b.concept)
    if kinship not in _CLOSER_NAMES or other.gone:
        return False
    if nearness < Nearness.NEIGHBOUR or not places_overlap(a, b):
        return False
    if length_ratio(a, b) > schema.constants.same_length:
        return False
    if a.explains or kinship == Kinship.ALIKE:
        return True
    sited = bool(a.concept.sites and b.concept.sites)
    together = a.concept.organ == b.concept.organ or (
        sited and schema.sites.nearness(a.concept.sites, b.concept.sites) == Nearness.WITHIN
    )
    # A raised diaphragm supports a collapse, but is a finding of its own.
    if kinship == Kinship.DIAGNOSIS and not together:
        return False
    if is_placed(a) and is_placed(b) and "diffuse" not in a.zones ^ b.zones:
        return True
    # An unplaced "opacity" could be anything, but "the catheter" is the one that was named.
    vague = b.concept.organ in schema.constants.vague_organs
    return not vague and (kinship == Kinship.FINER or sited)

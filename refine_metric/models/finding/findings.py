"""From a report's mentions to its findings: repeats merged, differentials grouped."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from refine_metric.models.finding.attributes import CHOICES
from refine_metric.models.finding.concepts import UNLISTED, Hierarchy, Kinship
from refine_metric.models.finding.reading import Mention, Reading
from refine_metric.text.sentences import Sentence

PRESENCE = {"present": 1.0, "likely": 0.9, "maybe": 0.5, "no": 0.0}
_LEAST_SHARE = 0.4  # so that a long differential is never free
_SAME_LENGTH = 1.25


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that a report asserts, or says has gone."""

    mention: Mention  # holds the attributes of all its repeats
    repeats: tuple[tuple[Sentence, Mention], ...]
    presence: float
    disputed: bool = False  # the report also denies it
    group: int = 0  # an opacity and its differential share one
    share: float = 1.0  # of the one error that its group counts as
    alone: bool = True

    @property
    def gone(self) -> bool:
        return self.mention.certainty == "no"

    @property
    def is_device(self) -> bool:
        return self.mention.concept.organ == "devices"


def severity_gap(a: Mention, b: Mention) -> int:
    levels = CHOICES["severity"]
    return (
        abs(levels.index(a.severity) - levels.index(b.severity)) if a.severity and b.severity else 0
    )


def length_ratio(a: Mention, b: Mention) -> float:
    short, long = sorted((a.millimetres, b.millimetres))
    return long / short if short else 1.0


def places_overlap(a: Mention, b: Mention) -> bool:
    if {a.side, b.side} == {"left", "right"}:
        return False
    zones = a.zones | b.zones
    return not a.zones or not b.zones or "diffuse" in zones or not a.zones.isdisjoint(b.zones)


def _is_placed(mention: Mention) -> bool:
    return bool(mention.side or mention.zones)


def gather_findings(
    sentences: Sequence[tuple[Sentence, Reading]], hierarchy: Hierarchy, same_meaning: float
) -> tuple[Finding, ...]:
    """The result does not depend on the sentences' order."""
    mentioned = sorted(
        ((sentence, mention) for sentence, reading in sentences for mention in reading.mentions),
        key=_most_specific_first,
    )
    merged: dict[tuple[str, bool], list[Finding]] = defaultdict(list)
    denials: dict[str, list[Mention]] = defaultdict(list)
    for sentence, mention in mentioned:
        if mention.certainty != "no" or mention.change == "gone":
            _merge(
                merged[mention.concept.name, mention.certainty == "no"],
                sentence,
                mention,
                same_meaning,
            )
        elif not (
            mention.severity or mention.change or mention.age or mention.concept.name in UNLISTED
        ):
            denials[mention.concept.name].append(mention)
    findings = [
        replace(finding, disputed=True) if _is_denied(finding, denials[name]) else finding
        for (name, _), alike in merged.items()
        for finding in alike
    ]
    return _group(findings, hierarchy) if len(findings) > 1 else tuple(findings)


def _most_specific_first(item: tuple[Sentence, Mention]) -> tuple:
    sentence, mention = item
    side = CHOICES["side"].index(mention.side) or len(CHOICES["side"])
    return (
        mention.concept.name,
        side,
        len(mention.zones) or 9,
        not mention.severity,
        sentence.words,
        mention.name,
    )


def _is_denied(finding: Finding, denials: Sequence[Mention]) -> bool:
    """A denial that names a place only speaks of a finding at that place."""
    mention = finding.mention
    return not finding.gone and any(
        denial.side in ("", "both", mention.side)
        and (not denial.zones or denial.zones & mention.zones)
        for denial in denials
    )


def _merge(alike: list[Finding], sentence: Sentence, mention: Mention, same_meaning: float) -> None:
    presence = PRESENCE[mention.certainty]
    for number, finding in enumerate(alike):
        if _is_repeat(finding.mention, mention, same_meaning):
            merged = _filled(finding.mention, mention)
            surest = mention if presence > finding.presence else finding.mention
            merged = replace(
                merged,
                # "Both sides" repeats a left and a right finding, but widens a lone one.
                side="both" if mention.side == "both" and len(alike) == 1 else merged.side,
                zones=merged.zones | mention.zones if len(alike) == 1 else merged.zones,
                tips=merged.tips | mention.tips,
                certainty=surest.certainty,
                confidence=max(merged.confidence, mention.confidence),
            )
            repeats = (*finding.repeats, (sentence, mention))
            alike[number] = Finding(merged, repeats, PRESENCE[merged.certainty])
            return
    alike.append(Finding(mention, ((sentence, mention),), presence))


def _is_repeat(a: Mention, b: Mention, same_meaning: float) -> bool:
    return (
        length_ratio(a, b) <= _SAME_LENGTH
        and places_overlap(a, b)
        and severity_gap(a, b) <= 1
        and {a.age, b.age} != {"acute", "old"}
        and {a.change, b.change} != {"worse", "better"}
        and (a.concept.name not in UNLISTED or a.likeness(b) >= same_meaning)
    )


def _filled(mention: Mention, other: Mention) -> Mention:
    """``mention``, with what it leaves unsaid taken from ``other``."""
    names = ("side", "zones", "severity", "change", "age", "placement", "tips", "millimetres")
    missing = {
        name: value
        for name in names
        if not getattr(mention, name) and (value := getattr(other, name))
    }
    return replace(mention, **missing) if missing else mention


def _group(findings: list[Finding], hierarchy: Hierarchy) -> tuple[Finding, ...]:
    groups: dict[int, list[int]] = defaultdict(list)
    described = _described_by(findings, hierarchy)
    for number in range(len(findings)):
        root, seen = number, {number}
        while root in described and described[root] not in seen:
            seen.add(root := described[root])
        groups[min(seen) if root in described else root].append(number)

    grouped = list(findings)
    for root, members in groups.items():
        # A diagnosis that its described signs make likely is as good as stated.
        presences = [
            1.0 if findings[n].presence > 0.5 and len(members) > 1 else findings[n].presence
            for n in members
        ]
        share = max(max(presences) / sum(presences), _LEAST_SHARE) if len(members) > 1 else 1.0
        pooled = findings[root].mention
        for number in members:
            pooled = _filled(pooled, findings[number].mention)
        for number, presence in zip(members, presences, strict=True):
            grouped[number] = replace(
                findings[number],
                mention=_filled(findings[number].mention, pooled),
                presence=presence,
                group=root,
                share=share,
                alone=len(members) == 1,
            )
    return tuple(grouped)


def _described_by(findings: Sequence[Finding], hierarchy: Hierarchy) -> dict[int, int]:
    """For each finding that explains or names another more closely, that other."""
    described: dict[int, int] = {}
    by_sentence = defaultdict(list)
    for number, finding in enumerate(findings):
        for sentence, mention in finding.repeats if not finding.gone else ():
            by_sentence[sentence.words].append((mention, number))
    for named in by_sentence.values():
        for mention, number in named:
            if mention.explains:
                seen = [
                    (m, n)
                    for m, n in named
                    if not m.explains and n != number and places_overlap(m, mention)
                ]
                if seen:
                    described.setdefault(
                        number, min(seen, key=lambda s: _remoteness(mention, s[0], hierarchy))[1]
                    )

    explained = set(described.values())
    concepts = np.array([hierarchy.index[finding.mention.concept.name] for finding in findings])
    for number, finding in enumerate(findings):
        if number in described or finding.gone:
            continue
        kinship = hierarchy.kinship[concepts[number], concepts]
        for other in np.flatnonzero(
            (kinship == Kinship.FINER) | (kinship == Kinship.DIAGNOSIS)
        ).tolist():
            if {number, other} <= explained:  # two descriptions, each with its own differential
                continue
            if _is_same_thing(finding, findings[other], kinship[other] == Kinship.FINER):
                described[number] = other
                break
    return described


def _remoteness(diagnosis: Mention, seen: Mention, hierarchy: Hierarchy) -> tuple[bool, bool, int]:
    related = hierarchy.kinship[
        hierarchy.index[diagnosis.concept.name], hierarchy.index[seen.concept.name]
    ]
    return not related, seen.name > diagnosis.name, abs(seen.name[0] - diagnosis.name[0])


def _is_same_thing(finding: Finding, other: Finding, names_it: bool) -> bool:
    a, b = finding.mention, other.mention
    if other.gone or not places_overlap(a, b) or length_ratio(a, b) > _SAME_LENGTH:
        return False
    if a.explains:
        return True
    # A raised diaphragm supports a collapse, but is a finding of its own.
    if not names_it and a.concept.organ != b.concept.organ:
        return False
    if _is_placed(a) and _is_placed(b) and "diffuse" not in a.zones ^ b.zones:
        return True
    # An unplaced "opacity" could be anything, but "the catheter" is the one that was named.
    return names_it and b.concept.organ != "lungs"

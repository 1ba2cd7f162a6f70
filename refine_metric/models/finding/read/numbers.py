"""Giving a sentence's sizes, numbered places, subsites, counts and grades to its findings."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any

from refine_metric.models.finding.read.reading import Grade, Mention, Place
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.subsites import SUBSITE
from refine_metric.text import places as text_places
from refine_metric.text.measurements import find_measurements
from refine_metric.text.quantities import count_of, find_grades, find_percentages, may_count
from refine_metric.text.sentences import Words

Name = tuple[int, int]

_PLACES_OF_NO_SITE = frozenset(["level", "rib"])  # these name their organ by themselves


def assign_lengths(words: Words, sized: Sequence[Name]) -> dict[Name, float]:
    """In order when the counts agree; otherwise each finding takes the nearest length."""
    lengths = find_measurements(words) if sized else []
    if len(lengths) in (0, len(sized)):
        return {name: length.millimetres for name, length in zip(sized, lengths, strict=False)}
    return {
        name: min(lengths, key=lambda length: abs(length.position - name[0])).millimetres
        for name in sized
    }


def with_numbers(
    words: Words, mentions: Sequence[Mention], schema: Schema
) -> tuple[tuple[Mention, ...], tuple[Grade, ...]]:
    """The mentions with what the schema parses besides sizes, and the categories left over."""
    wanted = schema.attributes.numbers
    places = text_places.find_places(words) if mentions and "places" in wanted else []
    grades = find_grades(words) if "grade" in wanted else []
    asserted = [mention for mention in mentions if mention.asserted]
    percents = find_percentages(words) if asserted and "percent" in wanted else []
    divided = any(schema.subsites.has_any(mention.concept.sites) for mention in asserted)
    if not (places or grades or percents or divided or (asserted and may_count(words))):
        return tuple(mentions), ()
    graded = {_owner(asserted, g.position): (g.scale, g.value) for g in grades if asserted}
    narrowed = {_owner(asserted, p.position): p.value for p in percents}

    def numbered(mention: Mention) -> Mention:
        found: dict[str, Any] = {
            "places": _places(mention, places, schema) | _subsites(words, mention, schema),
            "count": "count" in wanted and mention.asserted and count_of(words, *mention.name),
            "grade": graded.get(mention.name),
            "percent": narrowed.get(mention.name),
        }
        given = {name: value for name, value in found.items() if value}
        return replace(mention, **given) if given else mention

    categories = (g for g in grades if not asserted and g.scale in schema.attributes.scales)
    return tuple(map(numbered, mentions)), tuple((g.scale, g.value) for g in categories)


def place_kinds(mention: Mention, schema: Schema) -> Container[str]:
    """The kinds of numbered place that can be this finding's."""
    sites = mention.concept.sites
    return frozenset().union(*map(schema.sites.place_kinds, sites)) if sites else _PLACES_OF_NO_SITE


def as_places(runs: Sequence[text_places.Place]) -> frozenset[Place]:
    return frozenset((run.kind, value) for run in runs for value in run.values)


def _subsites(words: Words, mention: Mention, schema: Schema) -> set[Place]:
    clause = words[slice(*mention.clause)] if mention.asserted else ()
    return {(SUBSITE, name) for name in schema.subsites.named(mention.concept.sites, clause)}


def _owner(mentions: Sequence[Mention], position: int) -> Name:
    """The finding whose clause holds that word, or else the nearest."""
    return min(
        mentions, key=lambda m: (position not in range(*m.clause), abs(position - m.name[0]))
    ).name


def _places(
    mention: Mention, runs: Sequence[text_places.Place], schema: Schema
) -> frozenset[Place]:
    """Those in its clause. "L4-L5: a bulge and stenosis" gives both the nearest one."""
    kinds = place_kinds(mention, schema) if runs else ()
    fitting = [run for run in runs if run.kind in kinds]
    own = [run for run in fitting if run.position in range(*mention.clause)]
    before = [run for run in fitting if run.position < mention.name[0]]
    return as_places(own or before[-1:] or fitting[:1])

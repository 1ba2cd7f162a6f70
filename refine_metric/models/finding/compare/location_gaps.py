"""How two linked findings differ in place. It is one error at most."""

from collections.abc import Sequence
from operator import attrgetter

from refine_metric.models.finding.compare.difference import Gap
from refine_metric.models.finding.compare.gaps import length, length_gap
from refine_metric.models.finding.compare.matching import is_pointer
from refine_metric.models.finding.read.likeness import aspect_gap, shared_kinds, zones_overlap
from refine_metric.models.finding.read.reading import Mention, Place
from refine_metric.models.finding.schema import Nearness, Schema
from refine_metric.models.finding.schema.subsites import SUBSITE

Mentions = Sequence[Mention]

# All that the rules below read. A device's length is its distance from a landmark.
_place_of = attrgetter(
    "concept.sites", "side", "zones", "places", "aspects", "tips", "placement", "millimetres"
)


def location_gap(
    predicted: Mention,
    expected: Mention,
    nearness: Nearness,
    all_predicted: Mentions,
    all_expected: Mentions,
    schema: Schema,
) -> Gap | None:
    """The gravest difference in place, if there is one.

    Args:
        predicted: The prediction's finding.
        expected: The reference's finding that it is linked to.
        nearness: How close their sites are.
        all_predicted: Every predicted finding that is linked to ``expected``.
        all_expected: Every reference finding that is linked to ``predicted``.
        schema: The reader's schema.
    """
    a, b = predicted, expected
    if is_pointer(a, b) or (nearness == Nearness.WITHIN and _place_of(a) == _place_of(b)):
        return None
    wrong = (
        _side(a, b),
        _site(a, b, nearness, schema) if nearness == Nearness.SIBLING else None,
        _extent(a, b, all_predicted, all_expected, schema),
        _position(a, b, schema) if a.concept.device or b.concept.device else None,
        _aspect(a, b, schema),
        _site(a, b, nearness, schema) if nearness == Nearness.NEIGHBOUR else None,
    )
    return next(filter(None, wrong), None) or _dropped(a, b, schema)


def _zones(mention: Mention, schema: Schema) -> str:
    return schema.attributes.say(*(z for z in schema.attributes.zones if z in mention.zones))


def _tips(mention: Mention, schema: Schema) -> str:
    return schema.attributes.say(*(tip for tip in schema.attributes.tips if tip in mention.tips))


def _sites(mention: Mention, schema: Schema) -> str:
    return " and ".join(map(schema.sites.label, sorted(mention.concept.sites)))


def _places(places: frozenset[Place]) -> str:
    ordered = sorted(places, key=lambda place: (place[0], len(place[1]), place[1]))
    return ", ".join(
        value if kind in ("level", SUBSITE) else f"{kind} {value}" for kind, value in ordered
    )


def _sides(mentions: Mentions) -> set[str]:
    return {
        side
        for m in mentions
        for side in ((m.side,) if m.side in ("left", "right") else ("left", "right"))
    }


def _side(a: Mention, b: Mention) -> Gap | None:
    return Gap("side", 1.0, a.side, b.side) if {a.side, b.side} == {"left", "right"} else None


def _site(a: Mention, b: Mention, nearness: Nearness, schema: Schema) -> Gap:
    near = nearness == Nearness.NEIGHBOUR
    kind, amount = ("site_near", schema.constants.slight) if near else ("site", 1.0)
    return Gap(kind, amount, _sites(a, schema), _sites(b, schema))


def _extent(a: Mention, b: Mention, all_a: Mentions, all_b: Mentions, schema: Schema) -> Gap | None:
    """Sides, numbered places and zones. Findings that are linked to one may make it up together."""
    say = schema.attributes.say
    if a.side and b.side and a.side != b.side and _sides(all_a) != _sides(all_b):
        return Gap("sides", 1.0, say(a.side), say(b.side))
    first, second = shared_kinds(a, b) if a.places and b.places else (frozenset(), frozenset())
    if first:
        if not zones_overlap(a, b):
            return Gap("place", 1.0, _places(first), _places(second))
        made_up = [frozenset().union(*(m.places for m in own)) for own in (all_a, all_b)]
        if first == second or made_up[0] == made_up[1]:
            return None
        return Gap("places", len(first ^ second) / len(first | second), *map(_places, made_up))
    if not a.zones or not b.zones or a.zones == b.zones:
        return None
    if not zones_overlap(a, b):
        return Gap("zone", 1.0, _zones(a, schema), _zones(b, schema))
    covered = [frozenset().union(*(m.zones for m in own)) for own in (all_a, all_b)]
    if "diffuse" not in a.zones & b.zones and covered[0] != covered[1]:
        return Gap("zones", 1.0, _zones(a, schema), _zones(b, schema))
    return None


def _aspect(a: Mention, b: Mention, schema: Schema) -> Gap | None:
    amount, say = aspect_gap(a, b, schema), schema.attributes.say
    return (
        Gap("aspect", amount, say(*sorted(a.aspects)), say(*sorted(b.aspects))) if amount else None
    )


def _position(a: Mention, b: Mention, schema: Schema) -> Gap | None:
    """A device's tip is its location."""
    say = schema.attributes.say
    # The reader judges a distance by its wording, so equal ones can get different verdicts.
    level = schema.constants.distance_decides and 0 < a.millimetres == b.millimetres
    if {a.placement, b.placement} == {"ok", "bad"} and not level:
        return Gap("placement", 1.0, say(a.placement), say(b.placement))
    if a.tips and b.tips and a.tips.isdisjoint(b.tips):
        near = schema.attributes.are_near(*a.tips, *b.tips)
        return Gap("tip_near" if near else "tip", 1.0, _tips(a, schema), _tips(b, schema))
    if amount := length_gap(a, b, schema):
        return Gap("distance", amount, length(a), length(b))
    if b.placement == "bad" and not a.placement and not level:
        return Gap("placement", 1.0, "not given", say(b.placement))
    return None


def _dropped(a: Mention, b: Mention, schema: Schema) -> Gap | None:
    holds, sites = schema.sites.holds, a.concept.sites
    # A site that only follows from the finding's name is no detail of its place.
    same = a.concept.observation == b.concept.observation and a.concept.sites != b.concept.sites
    vaguer = same and not any(holds(outer, site) for outer in b.concept.sites for site in sites)
    details = [
        # Every lung finding that is not on one side is on both, so that need not be said.
        b.side if b.side != "both" and not a.side else "",
        _zones(b, schema) if b.zones and not a.zones and not a.places else "",
        _tips(b, schema) if b.tips and not a.tips and not a.placement else "",
        _sites(b, schema) if vaguer and sites else "",
        _places(b.places) if b.places and not a.places and not b.zones else "",
    ]
    if dropped := list(filter(None, details)):
        amount = schema.constants.dropped_place + schema.constants.dropped_detail * len(dropped)
        return Gap("place_dropped", amount, expected=", ".join(dropped))
    return None

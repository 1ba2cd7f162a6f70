"""How far two mentions agree in place, degree and size. Merging and matching both ask."""

from refine_metric.models.finding.read.reading import Mention, Place
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.subsites import SUBSITE


def sides_overlap(a: Mention, b: Mention) -> bool:
    return a.side == b.side or not a.side or not b.side or "both" in (a.side, b.side)


def shared_kinds(a: Mention, b: Mention) -> tuple[frozenset[Place], frozenset[Place]]:
    """Their numbered places, of the kinds that both give."""
    kinds = {kind for kind, _ in a.places} & {kind for kind, _ in b.places}
    first, second = (frozenset(p for p in m.places if p[0] in kinds) for m in (a, b))
    return first, second


def zones_overlap(a: Mention, b: Mention) -> bool:
    """Numbered places decide where both give them. L3-L4 is not L4-L5, though they share L4."""
    if a.places and b.places:
        first, second = shared_kinds(a, b)
        if first:
            return all(_kind_overlaps(kind, first, second) for kind in {kind for kind, _ in first})
    if not a.zones or not b.zones:
        return True
    return "diffuse" in a.zones or "diffuse" in b.zones or not a.zones.isdisjoint(b.zones)


def _kind_overlaps(kind: str, first: frozenset[Place], second: frozenset[Place]) -> bool:
    a, b = ({name for own, name in places if own == kind} for places in (first, second))
    return not a.isdisjoint(b) if kind == SUBSITE else a <= b or b <= a


def places_overlap(a: Mention, b: Mention) -> bool:
    """Whether they could be in the same place, given that they are in the same site."""
    return sides_overlap(a, b) and zones_overlap(a, b)


def is_placed(mention: Mention) -> bool:
    return bool(mention.side or mention.zones or mention.places)


def severity_gap(a: Mention, b: Mention, schema: Schema) -> int:
    """How many degrees apart they are, or 0 if one gives none."""
    if not a.severity or not b.severity:
        return 0
    levels = schema.attributes.choices["severity"]
    return abs(levels.index(a.severity) - levels.index(b.severity))


def length_ratio(a: Mention, b: Mention) -> float:
    if not a.millimetres or not b.millimetres:
        return 1.0
    return max(a.millimetres, b.millimetres) / min(a.millimetres, b.millimetres)


def sizes_exclude(a: Mention, b: Mention, schema: Schema) -> bool:
    """Whether their sizes or degrees are too far apart for them to be one lesion."""
    return severity_gap(a, b, schema) > 1 or length_ratio(a, b) > schema.constants.same_length


def aspect_gap(a: Mention, b: Mention, schema: Schema) -> float:
    """1 for the two ends of an axis, such as anterior and posterior; less for closer aspects."""
    if not a.aspects or not b.aspects:
        return 0.0
    gaps = [0.0]
    for axis in schema.attributes.axes:
        first, second = ([n for n, name in enumerate(axis) if name in m.aspects] for m in (a, b))
        steps = min((abs(i - j) for i in first for j in second), default=0)
        gaps.append(steps / (len(axis) - 1))
    return max(gaps)


def descriptor_clashes(a: Mention, b: Mention, schema: Schema) -> list[tuple[str, str, str]]:
    """Each descriptor that both give and that differs: its term, and a value of each."""
    if not a.descriptors or not b.descriptors:
        return []
    clashes = []
    for descriptor in schema.attributes.descriptors.values():
        first, second = (m.descriptors.intersection(descriptor.values) for m in (a, b))
        if first and second and first.isdisjoint(second):
            clashes.append((descriptor.term, min(first), min(second)))
    return clashes

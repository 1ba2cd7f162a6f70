"""How two linked findings differ in severity, and in change. One error of each at most."""

import math
from collections.abc import Iterator
from operator import attrgetter

from refine_metric.models.finding.compare.difference import Gap
from refine_metric.models.finding.read.likeness import (
    descriptor_clashes,
    length_ratio,
    severity_gap,
)
from refine_metric.models.finding.read.reading import Grade, Mention
from refine_metric.models.finding.schema import Schema

_degree_of = attrgetter(
    "age", "millimetres", "severity", "grade", "percent", "count", "descriptors"
)


def length(mention: Mention) -> str:
    return f"{mention.millimetres:g} mm"


def length_gap(predicted: Mention, expected: Mention, schema: Schema) -> float:
    """0 within the tolerance, and then rising ever more slowly."""
    constants = schema.constants
    if abs(predicted.millimetres - expected.millimetres) <= constants.size_millimetres:
        return 0.0
    excess = max(math.log(length_ratio(predicted, expected)) - constants.size_tolerance, 0)
    return constants.size_most * math.tanh(excess / constants.size_scale)


def severity_gap_of(predicted: Mention, expected: Mention, schema: Schema) -> Gap | None:
    """The largest gap in age, size, degree, grade, number or a descriptor."""
    if not any(_degree_of(expected)) and not predicted.descriptors:
        return None  # as most often: the reference gives nothing to get wrong
    if {predicted.age, expected.age} == {"acute", "old"}:
        return Gap("age", 1.0, predicted.age, expected.age)
    # A device's length is its distance from a landmark.
    sized = not (predicted.concept.device or expected.concept.device)
    degrees = list(_degrees(predicted, expected, sized, schema))
    gaps = [*degrees, *_descriptions(predicted, expected, schema)]
    given = expected.severity or (length(expected) if expected.millimetres and sized else "")
    if given and not (degrees or predicted.severity or predicted.millimetres):
        return max(gaps, key=_amount, default=None) or Gap("severity_dropped", 1.0, expected=given)
    return max(gaps, key=_amount, default=None)


def change_gap(predicted: Mention, expected: Mention, schema: Schema) -> Gap | None:
    said, given, say = predicted.change, expected.change, schema.attributes.say
    if said == given:
        return None
    if not given:
        amount = schema.constants.unchanged_added if said == "same" else 1.0
        return Gap("change_added", amount, say(said))
    if not said:
        return Gap("change_dropped", float(given != "same"), expected=say(given))
    return Gap("change", _mistaken(said, given, schema), say(said), say(given))


def _amount(gap: Gap) -> float:
    return gap.amount


def _mistaken(said: str, given: str, schema: Schema) -> float:
    return schema.constants.slight if schema.attributes.are_near(said, given) else 1.0


def _degrees(a: Mention, b: Mention, sized: bool, schema: Schema) -> Iterator[Gap]:
    """One gap, perhaps of 0, for each measure of degree that both give."""
    constants = schema.constants
    if sized and a.millimetres and b.millimetres:
        yield Gap("size", length_gap(a, b, schema), length(a), length(b))
    if a.severity and b.severity:
        near = schema.attributes.are_near(a.severity, b.severity)
        amount = constants.slight if near else _steps(severity_gap(a, b, schema), schema)
        yield Gap("severity", amount, a.severity, b.severity)
    if a.grade and b.grade and a.grade[0] == b.grade[0]:
        apart = abs(a.grade[1] - b.grade[1])
        amount = constants.slight if 0 < apart < 1 else _steps(int(apart), schema)
        yield Gap("grade", amount, _grade(a.grade), _grade(b.grade))
    if a.percent and b.percent:
        excess = max(abs(a.percent - b.percent) - constants.percent_tolerance, 0)
        amount = min(excess / constants.percent_scale, constants.severity_steps[-1])
        yield Gap("grade", amount, f"{a.percent:g}%", f"{b.percent:g}%")


def _descriptions(a: Mention, b: Mention, schema: Schema) -> Iterator[Gap]:
    if a.count and b.count and a.count != b.count:
        # Twice as many is a whole error, so eleven against twelve costs little.
        amount = min(abs(math.log2(a.count / b.count)), schema.constants.severity_steps[-1])
        yield Gap("count", amount, str(a.count), str(b.count))
    say = schema.attributes.say
    for term, said, given in descriptor_clashes(a, b, schema):
        yield Gap(term, _mistaken(said, given, schema), say(said), say(given))
    # "A solid lesion" is no cyst, though a lesion may be. A cyst may have a solid part.
    if a.concept.observation != b.concept.observation:
        excludes = schema.attributes.excludes
        if (said := excludes.get(b.concept.observation, "")) in a.descriptors - b.descriptors:
            yield Gap("character", 1.0, say(said), b.concept.label)
        elif (given := excludes.get(a.concept.observation, "")) in b.descriptors - a.descriptors:
            yield Gap("character", 1.0, a.concept.label, say(given))


def _steps(apart: int, schema: Schema) -> float:
    steps = schema.constants.severity_steps
    return steps[min(apart, len(steps) - 1)]


def _grade(grade: Grade) -> str:
    scale, value = grade
    return f"{scale.upper() if scale.endswith('rads') else scale.capitalize()} {value:g}"

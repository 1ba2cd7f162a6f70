"""How two linked findings differ in place, severity and change. One error of each at most."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from refine_metric.models.finding.attributes import TIPS, ZONES
from refine_metric.models.finding.findings import length_ratio, severity_gap
from refine_metric.models.finding.reading import Mention

_SEVERITY_STEPS = (0.0, 0.85, 1.0, 1.15)
_SLIGHT = 0.4  # trace against mild; new against worse
_NEIGHBOURING_TIPS = ({"@svc", "@cavoatrial"}, {"@cavoatrial", "@atrium"}, {"@stomach", "@bowel"})
_WORDS = {
    "both": "bilateral",
    "ok": "well placed",
    "bad": "misplaced",
    "same": "unchanged",
    "better": "improved",
    "@svc": "superior vena cava",
    "@ivc": "inferior vena cava",
    "@cavoatrial": "cavoatrial junction",
    "@vein": "a peripheral or tributary vein",
    "@pulmonary": "pulmonary artery",
}


class Gap(NamedTuple):
    kind: str
    amount: float
    ours: str = ""
    theirs: str = ""


def attribute_gaps(
    ours: Mention, theirs: Mention, all_ours: Sequence[Mention], all_theirs: Sequence[Mention]
) -> Iterator[tuple[Gap, float]]:
    """Each gap, and the reader's confidence in the attribute that it rests on.

    ``all_ours`` are the predicted findings linked to ``theirs``, and the other way about.
    """
    device = theirs.concept.organ == "devices" or ours.concept.organ == "devices"
    place = _place(ours, theirs, all_ours, all_theirs) or (
        _position(ours, theirs) if device else None
    )
    gaps = (
        place or _place_dropped(ours, theirs),
        _severity(ours, theirs, device),
        _change(ours, theirs),
    )
    for gap, *sure in zip(
        gaps, ours.attribute_confidence, theirs.attribute_confidence, strict=True
    ):
        if gap is not None and gap.amount > 0:
            yield gap, min(sure)


def _say(*values: str) -> str:
    return " and ".join(_WORDS.get(value, value.lstrip("@")) for value in values if value)


def _zones(mention: Mention) -> str:
    return _say(*(zone for zone in ZONES if zone in mention.zones))


def _tips(mention: Mention) -> str:
    return _say(*(tip for tip in TIPS if tip in mention.tips))


def _length(mention: Mention) -> str:
    return f"{mention.millimetres:g} mm"


def _sides(mentions: Sequence[Mention]) -> set[str]:
    return {
        side
        for m in mentions
        for side in ((m.side,) if m.side in ("left", "right") else ("left", "right"))
    }


def _place(
    ours: Mention, theirs: Mention, all_ours: Sequence[Mention], all_theirs: Sequence[Mention]
) -> Gap | None:
    if ours.side and theirs.side and ours.side != theirs.side:
        if "both" not in (ours.side, theirs.side):
            return Gap("side", 1.0, ours.side, theirs.side)
        if _sides(all_ours) != _sides(all_theirs):
            return Gap("sides", 1.0, _say(ours.side), _say(theirs.side))
    if not ours.zones or not theirs.zones or ours.zones == theirs.zones:
        return None
    diffuse = ["diffuse" in mention.zones for mention in (ours, theirs)]
    if ours.zones.isdisjoint(theirs.zones) and not any(diffuse):
        return Gap("zone", 1.0, _zones(ours), _zones(theirs))
    covered = [
        frozenset().union(*(m.zones for m in mentions)) for mentions in (all_ours, all_theirs)
    ]
    if not all(diffuse) and covered[0] != covered[1]:
        return Gap("zones", 1.0, _zones(ours), _zones(theirs))
    return None


def _position(ours: Mention, theirs: Mention) -> Gap | None:
    if {ours.placement, theirs.placement} == {"ok", "bad"}:
        return Gap("placement", 1.0, _say(ours.placement), _say(theirs.placement))
    if ours.tips and theirs.tips and ours.tips.isdisjoint(theirs.tips):
        near = ours.tips | theirs.tips in _NEIGHBOURING_TIPS
        return Gap("tip_near" if near else "tip", 1.0, _tips(ours), _tips(theirs))
    if amount := _length_gap(ours, theirs):
        return Gap("distance", amount, _length(ours), _length(theirs))
    if theirs.placement == "bad" and not ours.placement:
        return Gap("placement", 1.0, "not given", _say(theirs.placement))
    return None


def _place_dropped(ours: Mention, theirs: Mention) -> Gap | None:
    # Every lung finding that is not on one side is on both, so that need not be said.
    dropped = [
        theirs.side if theirs.side != "both" and not ours.side else "",
        _zones(theirs) if not ours.zones else "",
        _tips(theirs) if not ours.tips and not ours.placement else "",
    ]
    if any(dropped):
        return Gap(
            "place_dropped",
            0.7 + 0.3 * sum(map(bool, dropped)),
            theirs=", ".join(filter(None, dropped)),
        )
    return None


def _length_gap(ours: Mention, theirs: Mention) -> float:
    """0 within 5%, about 0.7 at a ratio of 1.5, and still rising after that."""
    return 1.25 * math.tanh(max(math.log(length_ratio(ours, theirs)) - 0.05, 0) / 0.55)


def _severity(ours: Mention, theirs: Mention, device: bool) -> Gap | None:
    if {ours.age, theirs.age} == {"acute", "old"}:
        return Gap("age", 1.0, ours.age, theirs.age)
    gaps = []
    if not device and ours.millimetres and theirs.millimetres:
        gaps.append(Gap("size", _length_gap(ours, theirs), _length(ours), _length(theirs)))
    if ours.severity and theirs.severity:
        slight = {ours.severity, theirs.severity} == {"trace", "mild"}
        amount = _SLIGHT if slight else _SEVERITY_STEPS[severity_gap(ours, theirs)]
        gaps.append(Gap("severity", amount, ours.severity, theirs.severity))
    if gaps:
        return max(gaps, key=lambda gap: gap.amount)
    given = theirs.severity or (_length(theirs) if theirs.millimetres and not device else "")
    if given and not (ours.severity or ours.millimetres):
        return Gap("severity_dropped", 1.0, theirs=given)
    return None


def _change(ours: Mention, theirs: Mention) -> Gap | None:
    if ours.change == theirs.change:
        return None
    if not theirs.change:
        return Gap("change_added", 1.0, _say(ours.change))
    if not ours.change:
        return Gap("change_dropped", float(theirs.change != "same"), theirs=_say(theirs.change))
    slight = {ours.change, theirs.change} == {"new", "worse"}
    return Gap("change", _SLIGHT if slight else 1.0, _say(ours.change), _say(theirs.change))

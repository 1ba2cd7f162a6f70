"""Words that show whether a sentence goes on. Letter case may not, as it must change no score."""

import re

# No sentence ends with one of these.
JOINERS = frozenset(
    """, ( / - & a an and or nor but of no not the in at to with without is are was were be been
    has have had for on by than from as into within over along which that there this these its may
    could can should would shows show demonstrates demonstrate reveals including versus vs any
    both represent represents measures measuring suggest suggests suggesting""".split()
)
# Few begin with one of these.
CONTINUERS = frozenset(
    """, ) . ; : / % and or nor but of with without which is are was were has have than to into
    versus vs mm cm""".split()
)
OPENERS = frozenset(("no", "there", "the"))
VERBS = frozenset("is are was were be been has have shows show appears appear seen noted".split())
DENIALS = frozenset("no not without negative negatives absent absence ruled excluded".split())

_MODIFIER = re.compile(
    r"left|right|upper|lower|middle|mid|small|large|mild|moderate|severe|acute|focal|low|patchy"
    r"|bony|osseous|soft|definite|significant|\w+(?:al|ar|ic|ary|ior)|(?:mild|slight|gross)ly"
)
_NOT_MODIFIERS = frozenset(
    "normal abnormal clear scar similar prior material removal signal canal interval".split()
)
_BEFORE_A_PREDICATE = VERBS | {":", "remains"}


def is_modifier(word: str, before: list[str]) -> bool:
    """Whether it waits for its noun, as in "a small left", but not "is small" or "on the left"."""
    if word in _NOT_MODIFIERS or not _MODIFIER.fullmatch(word):
        return False
    if word in ("left", "right"):
        return not {"on", "to", "than", ":"}.intersection(before[-2:])
    return word.endswith("ly") or _BEFORE_A_PREDICATE.isdisjoint(before[-3:])

"""Giving a marked finding a descriptor or an aspect. Few written sentences have any one of them."""

import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from refine_metric.synthetic.corpus_files import CORPUS, corpus_schema, read_yaml
from refine_metric.synthetic.edits import splice
from refine_metric.synthetic.marks import Mark, MarkedSentence

# An adjective fits between one of these and a noun.
_BEFORE = re.compile(
    r"(?:^|\b(?:an?|the|[cm]m|small|large|left|right|new|stable|possible|severe) )\Z", re.IGNORECASE
)
_ONE_NOUN = re.compile(r"\w+(?:[^s\W]|[iu]s|ss)")  # in the singular
_AFTER = re.compile(r"\.?\Z|,| (?:is|in|at|of|on|with|within|measur\w+|involving)\b")


@cache
def _families() -> dict[str, list[Mapping[str, Sequence[str]]]]:
    families = defaultdict(list)
    for entry in read_yaml(CORPUS / "qualifiers.yaml"):
        for observation in entry["of"]:
            families[observation].append(entry["says"])
    return dict(families)


def qualify(sentence: MarkedSentence, rng: random.Random) -> MarkedSentence:
    """Put an adjective before one finding's name. Unchanged if no finding can take one."""
    fitting = [mark for mark in sentence.positives if _takes_one(sentence, mark)]
    if sentence.partial or not fitting:
        return sentence
    mark = rng.choice(fitting)
    family = rng.choice(_families()[mark.concept.observation])
    if any(word in sentence.text.lower() for words in family.values() for word in words):
        return sentence
    value = rng.choice(list(family))
    longer = splice(sentence, mark.start, mark.start, f"{rng.choice(family[value])} ")
    marks = (
        replace(new, attributes=old.attributes | {value}) if old is mark else new
        for old, new in zip(sentence.marks, longer.marks, strict=True)
    )
    return replace(longer, marks=tuple(marks))


def _takes_one(sentence: MarkedSentence, mark: Mark) -> bool:
    """A noun that has no descriptor or aspect yet, so that nothing can contradict the new one."""
    attributes = corpus_schema().attributes
    given = (v for descriptor in attributes.descriptors.values() for v in descriptor.values)
    return (
        mark.concept.observation in _families()
        and mark.attributes.isdisjoint((*given, *attributes.aspects))
        and bool(_BEFORE.search(sentence.text[: mark.start]))
        and bool(_ONE_NOUN.fullmatch(sentence.text, mark.start, mark.end))
        and bool(_AFTER.match(sentence.text, mark.end))
    )

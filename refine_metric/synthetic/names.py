"""Varying the names of findings in marked sentences, and stating each name alone."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from refine_metric.models.finding.schema import Concept, Schema
from refine_metric.synthetic.edits import gives_an_attribute, splice
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.text.words import words_of

_BEFORE_NOUN = re.compile(r"\b(no|an?|of|with|or|mild|small|left|right|stable) $", re.IGNORECASE)
_AFTER_NOUN = re.compile(r" ?(\.|,|$| (is|are|in|at|of|or|seen|with)\b)", re.IGNORECASE)
_QUALIFIER = re.compile(
    r"hilar|old|chronic|heal|acute|\bbi|diffuse|multi|xxxx|remote|poor|normal|calcified|solid"
    r"|hypo|hyper|ground|soft|fatty|cystic",
    re.IGNORECASE,
)
_AGREED = 0.9  # the share of a name's uses that must have one meaning
_USES_TO_TELL = 3  # a rarer name's site may come from its sentence, not from the name
_SYNONYM, _SAME_ORGAN = 0.4, 0.8  # how far a swap goes; beyond these, to any organ
_OPENINGS = (
    ("no ", "no"),
    ("possible ", "maybe"),
    ("stable ", "same"),
    ("new ", "new"),
    ("left ", "left"),
    ("right ", "right"),
    ("severe ", "severe"),
    *[("", "")] * 5,
)
_SITED = ("{site} {name}", "{name} of the {site}", "{name} in the {site}", "{site}: {name}")
_SIDED_SITE = re.compile(r"\b(left|right)\b")


class Names:
    """The nouns that the corpus uses for findings.

    Some name their site too ("cholelithiasis"). The others ("cyst") can be at any site.
    """

    def __init__(self, sentences: Iterable[MarkedSentence], schema: Schema) -> None:
        self._schema = schema
        uses: dict[str, list[Concept]] = defaultdict(list)
        nouns = set()
        for sentence in sentences:
            for mark in sentence.marks if sentence.sound else ():
                name = sentence.text[mark.start : mark.end].lower()
                uses[name].append(mark.concept)
                before, after = sentence.text[: mark.start], sentence.text[mark.end :]
                if _BEFORE_NOUN.search(before) and _AFTER_NOUN.match(after):
                    nouns.add(name)
        self._meanings: dict[str, Concept] = {}
        self._synonyms: dict[Concept, list[str]] = defaultdict(list)
        for name in sorted(nouns):
            qualified = _QUALIFIER.search(name) or gives_an_attribute(name)
            if not qualified and (concept := self._meaning(uses[name])):
                self._meanings[name] = concept
                self._synonyms[concept].append(name)
        self._by_organ: dict[str, list[Concept]] = defaultdict(list)
        for concept in self._synonyms:
            self._by_organ[concept.organ].append(concept)
        self._sited = [c for c in self._synonyms if c.sites and not c.device]

    def _meaning(self, uses: list[Concept]) -> Concept | None:
        """What a name means by itself: an observation, with a site if it always has that one."""
        ((observation, count),) = Counter(use.observation for use in uses).most_common(1)
        if count < _AGREED * len(uses):
            return None
        general = self._schema.concepts.concept(observation)
        ((usual, count),) = Counter(uses).most_common(1)
        if general.sites or general.device:
            return general
        if count >= _AGREED * len(uses):
            return usual if count >= _USES_TO_TELL and usual.name != observation else None
        return general if len({use.organ for use in uses}) >= _USES_TO_TELL else None

    def statements(self, count: int, rng: random.Random) -> Iterator[MarkedSentence]:
        """Names alone, as an impression lists them. Those with no site of their own get any.

        Pairings that no report makes teach the reader to tell what from where.
        """
        concepts, sites = list(self._synonyms), self._schema.sites
        general = self._by_organ[""]
        for _ in range(count if concepts else 0):
            concept = rng.choice(general if general and rng.random() < 0.65 else concepts)
            name, (opening, attribute) = rng.choice(self._synonyms[concept]), rng.choice(_OPENINGS)
            text, site = name, rng.choice(sites.names)
            if (
                not concept.organ
                and rng.random() < 0.9
                and not _SIDED_SITE.search(sites.label(site))
            ):
                concept = self._schema.concepts.concept(concept.observation, frozenset([site]))
                text = rng.choice(_SITED).format(site=sites.label(site), name=name)
            start = len(opening) + (
                text.index(name) if text.startswith(name) else text.rindex(name)
            )
            attributes = frozenset([attribute] if attribute else [])
            mark = Mark(start, start + len(name), (concept,), attributes)
            yield MarkedSentence(f"{opening}{text}.", (mark,))

    def occur_in(self, text: str) -> bool:
        """Whether a word of the text is the name of a finding."""
        return any(word in self._meanings for word in words_of(text))

    def headings(self) -> Iterator[MarkedSentence]:
        """Each site's name, as a heading."""
        for site in self._schema.sites.names:
            label = self._schema.sites.label(site)
            yield MarkedSentence(label, kind="heading", sites=frozenset([site]))

    def swap(self, sentence: MarkedSentence, rng: random.Random) -> MarkedSentence:
        """Replace one name by a synonym or by another finding's. Devices stay devices."""
        known = [
            (m, self._meanings.get(sentence.text[m.start : m.end].lower())) for m in sentence.marks
        ]
        if not (named := [(mark, meaning) for mark, meaning in known if meaning]):
            return sentence
        mark, meaning = rng.choice(named)
        other = self._other(mark, meaning, rng)
        concepts: tuple[Concept, ...] = (other,)
        if other == meaning:
            concepts = mark.concepts
        elif not other.sites:
            resolve = self._schema.concepts.concept
            concepts = tuple(resolve(other.observation, own.sites) for own in mark.concepts)
        swapped = splice(sentence, mark.start, mark.end, rng.choice(self._synonyms[other]))
        renamed = (
            replace(m, concepts=concepts) if m.start == mark.start else m for m in swapped.marks
        )
        return replace(swapped, marks=tuple(renamed))

    def _other(self, mark: Mark, meaning: Concept, rng: random.Random) -> Concept:
        draw = rng.random()
        # A tip is well or badly placed only for its own kind of device.
        if draw < _SYNONYM or not mark.attributes.isdisjoint(("ok", "bad")):
            return meaning
        anywhere = draw > _SAME_ORGAN and meaning.sites and not mark.attributes - {"no", "maybe"}
        return rng.choice(self._sited if anywhere else self._by_organ[meaning.organ])

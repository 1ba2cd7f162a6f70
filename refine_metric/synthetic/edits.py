"""Edits of a marked sentence that keep its marks true."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import yaml

from refine_metric.synthetic.corpus_files import CORPUS, hierarchy
from refine_metric.synthetic.marks import Mark, MarkedSentence

Family = Mapping[str, Sequence[str]]

_BEFORE_NOUN = re.compile(r"\b(no|an?|of|with|or|mild|small|left|right|stable) $", re.IGNORECASE)
_AFTER_NOUN = re.compile(r" ?(\.|,|$| (is|are|in|at|or|seen|with)\b)", re.IGNORECASE)
_QUALIFIER = re.compile(
    r"hilar|old|chronic|heal|acute|bi|diffuse|multi|xxxx|remote|poor|normal", re.IGNORECASE
)
_FILLER = re.compile(
    r"\b(seen|noted|present|identified|study|evidence|lungs?|there|chest|patient|angles?|the|is|are"
    r"|focal|patchy|contours?|structures|silhouette|size|radiograph|examination|tip|within)\b",
    re.IGNORECASE,
)
_GAP = re.compile(" ")
_BARE_A_CONCEPT = 6
_OPENINGS = (
    ("no ", "no"),
    ("possible ", "maybe"),
    ("stable ", "same"),
    ("new ", "new"),
    ("left ", "left"),
    ("severe ", "severe"),
    ("", ""),
)


@dataclass(frozen=True)
class _Swappable:
    families: Sequence[Family]
    words: re.Pattern[str]
    implied: re.Pattern[str]


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b", re.IGNORECASE)


@cache
def _lexicon() -> dict[str, _Swappable]:
    content = yaml.safe_load((CORPUS / "lexicon.yaml").read_text(encoding="utf-8"))
    return {
        name: _Swappable(
            entry["families"],
            _any_of(
                {
                    word
                    for family in entry["families"]
                    for words in family.values()
                    for word in words
                }
            ),
            _any_of(entry["implied"]),
        )
        for name, entry in content.items()
    }


def splice(sentence: MarkedSentence, start: int, end: int, text: str) -> MarkedSentence:
    """Replace characters that lie wholly inside one mark, or outside all."""
    shift = len(text) - (end - start)
    marks = tuple(
        replace(m, start=m.start + shift * (m.start >= end), end=m.end + shift * (m.end > start))
        for m in sentence.marks
    )
    return replace(sentence, text=sentence.text[:start] + text + sentence.text[end:], marks=marks)


def _crosses_a_mark(sentence: MarkedSentence, start: int, end: int) -> bool:
    return any(start < edge < end for mark in sentence.marks for edge in (mark.start, mark.end))


def _relabel(sentence: MarkedSentence, values: Mapping[str, str]) -> MarkedSentence:
    marks = (
        replace(m, attributes=frozenset(values.get(a, a) for a in m.attributes))
        for m in sentence.marks
    )
    return replace(sentence, marks=tuple(marks))


def swap_attribute(sentence: MarkedSentence, name: str, rng: random.Random) -> MarkedSentence:
    """Give the sentence another side, zone, severity or change. Unchanged if that is unsafe."""
    swappable = _lexicon()[name]
    found = list(swappable.words.finditer(sentence.text))
    if not found or swappable.implied.search(sentence.text):
        return sentence
    if any(_crosses_a_mark(sentence, *word.span()) for word in found):
        return sentence
    if name == "side":
        for word in reversed(found):
            family, value = _family_of(swappable, word[0], rng)
            other = family["left" if value == "right" else "right"][0]
            sentence = splice(sentence, *word.span(), _cased_like(word[0], other))
        return _relabel(sentence, {"left": "right", "right": "left"})

    word = rng.choice(found)
    family, value = _family_of(swappable, word[0], rng)
    holders = [mark for mark in sentence.marks if value in mark.attributes]
    alike = [other for other in found if _family_of(swappable, other[0], rng)[1] == value]
    in_a_range = (
        re.search(r"(to|and|or|/)[ -]?$", sentence.text[: word.start()]) and name != "change"
    )
    starts_a_range = re.match(r"[ -]?(to|/)\b", sentence.text[word.end() :])
    sources = sum("dx" not in mark.attributes for mark in holders)
    if (
        len(alike) > 1
        or sources != 1
        or in_a_range
        or starts_a_range
        or any("no" in m.attributes for m in holders)
    ):
        return sentence
    new = rng.choice([other for other in family if other != value])
    swapped = splice(sentence, *word.span(), _cased_like(word[0], rng.choice(family[new])))
    return _relabel(swapped, {value: new})


def _family_of(swappable: _Swappable, word: str, rng: random.Random) -> tuple[Family, str]:
    return rng.choice(
        [
            (f, value)
            for f in swappable.families
            for value, words in f.items()
            if word.lower() in words
        ]
    )


def _cased_like(old: str, new: str) -> str:
    return new.upper() if old.isupper() else new.capitalize() if old[0].isupper() else new


class NameSwapper:
    """Replaces a finding's name with another noun that the corpus uses."""

    def __init__(self, sentences: Iterable[MarkedSentence]) -> None:
        uses: dict[str, list[str]] = defaultdict(list)
        nouns = set()
        for sentence in sentences:
            for mark in sentence.marks if not sentence.fault else ():
                name = sentence.text[mark.start : mark.end].lower()
                uses[name].append(mark.concept)
                if _BEFORE_NOUN.search(sentence.text[: mark.start]) and _AFTER_NOUN.match(
                    sentence.text, mark.end
                ):
                    nouns.add(name)
        self._concepts: dict[str, str] = {}
        self._names: dict[str, list[str]] = defaultdict(list)
        for name in sorted(nouns):
            concept = max(uses[name], key=uses[name].count)
            qualified = _QUALIFIER.search(name) or any(
                s.words.search(name) for s in _lexicon().values()
            )
            if uses[name].count(concept) >= 0.9 * len(uses[name]) and not qualified:
                self._concepts[name] = concept
                self._names[concept].append(name)

    def bare_statements(self, rng: random.Random) -> Iterator[MarkedSentence]:
        """Every name alone, as an impression lists it, and with a word or two before it."""
        for concept, names in self._names.items():
            for name in names * max(_BARE_A_CONCEPT // len(names), 1):
                for opening, attribute in (("", ""), rng.choice(_OPENINGS)):
                    attributes = frozenset([attribute] if attribute else [])
                    mark = Mark(len(opening), len(opening + name), concept, attributes)
                    yield MarkedSentence(f"{opening}{name}.", (mark,))

    def swap(self, sentence: MarkedSentence, rng: random.Random) -> MarkedSentence:
        """A synonym, or a finding of the same organ, or any finding; devices stay devices."""
        marks = [
            m for m in sentence.marks if sentence.text[m.start : m.end].lower() in self._concepts
        ]
        if not marks:
            return sentence
        mark = rng.choice(marks)
        concept = self._other_concept(mark, rng)
        swapped = splice(sentence, mark.start, mark.end, rng.choice(self._names[concept]))
        renamed = (
            replace(m, concept=concept) if m.start == mark.start else m for m in swapped.marks
        )
        return replace(swapped, marks=tuple(renamed))

    def _other_concept(self, mark: Mark, rng: random.Random) -> str:
        concepts, draw = hierarchy(), rng.random()
        # A tip is well or badly placed only for its own kind of device.
        if mark.concept in self._names and (draw < 0.3 or mark.choice("placement")):
            return mark.concept
        organ = concepts[mark.concept].organ
        near = draw < 0.75 or organ == "devices"
        fitting = [
            name
            for name in self._names
            if (concepts[name].organ == organ if near else concepts[name].organ != "devices")
        ]
        return rng.choice(fitting or list(self._names))


def join(first: MarkedSentence, second: MarkedSentence, rng: random.Random) -> MarkedSentence:
    """Two sentences run together, as dictation and unpunctuated output do."""
    head = first.text.rstrip(" .")
    # After a denial, a comma or a bare space would draw the second sentence into its scope.
    denies = re.search(r"\b(no|not|without|free|negative|clear)\b", head, re.IGNORECASE)
    head += rng.choice(
        ["; ", ", but ", _run_on(second)] if denies else ["; ", " ", ", ", ", and ", " and "]
    )
    moved = (replace(m, start=m.start + len(head), end=m.end + len(head)) for m in second.marks)
    return MarkedSentence(
        head + second.text, (*first.marks, *moved), fault=first.fault or second.fault
    )


def _run_on(second: MarkedSentence) -> str:
    return " " if re.match(r"(the|there|no)\b", second.text, re.IGNORECASE) else "; "


def roughen(sentence: MarkedSentence, rng: random.Random) -> MarkedSentence:
    """Strip punctuation, or redact a word, as corpora prepared for training do."""
    if rng.random() < 0.5:
        for match in reversed(list(re.finditer(r"[,;:()-]", sentence.text))):
            if not _crosses_a_mark(sentence, *match.span()):
                sentence = splice(sentence, *match.span(), " ")
        return sentence
    # A word that no label rests on is replaced; anywhere else the redaction is inserted.
    fillers, gaps = (
        [
            m.span()
            for m in pattern.finditer(sentence.text)
            if not _touches_a_mark(sentence, *m.span())
        ]
        for pattern in (_FILLER, _GAP)
    )
    if fillers and rng.random() < 0.5:
        return splice(sentence, *rng.choice(fillers), "xxxx")
    return splice(sentence, *rng.choice(gaps), " xxxx ") if gaps else sentence


def _touches_a_mark(sentence: MarkedSentence, start: int, end: int) -> bool:
    return any(mark.start < end and mark.end > start for mark in sentence.marks)


def garble(text: str, rng: random.Random) -> str:
    """Break a sentence's grammar. Its marks do not survive."""
    words = text.rstrip(" .").split()
    at = rng.randrange(len(words))
    match rng.randrange(4):
        case 0:
            middle = words[max(at - 3, 0) : at + 3]
            words[max(at - 3, 0) : at + 3] = middle[::-1]
        case 1:
            words[at:at] = words[at : at + rng.randint(1, 2)] * rng.randint(1, 3)
        case 2:
            words += rng.choice(["of the", "is are", "with a", "and the is", "in the of"]).split()
        case _:
            rng.shuffle(words)
    return " ".join(words) + "."

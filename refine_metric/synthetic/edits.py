"""Edits of a marked sentence that keep its marks true."""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import yaml

from refine_metric.synthetic.corpus_files import CORPUS
from refine_metric.synthetic.marks import MarkedSentence

Family = Mapping[str, Sequence[str]]

_FILLER = re.compile(
    r"\b(seen|noted|present|identified|study|evidence|there|patient|angles?|the|is|are"
    r"|focal|patchy|contours?|structures|silhouette|size|radiograph|examination|tip|within)\b",
    re.IGNORECASE,
)
_GAP = re.compile(" ")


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


def gives_an_attribute(words: str) -> bool:
    """Whether the words hold a side, zone, severity or change."""
    return any(swappable.words.search(words) for swappable in _lexicon().values())


def join(first: MarkedSentence, second: MarkedSentence, rng: random.Random) -> MarkedSentence:
    """Two sentences run together, as dictation and unpunctuated output do."""
    head = first.text.rstrip(" .")
    # After a denial, a comma or a bare space would draw the second sentence into its scope.
    denies = re.search(r"\b(no|not|without|free|negative|clear)\b", head, re.IGNORECASE)
    gap = rng.choice(
        ["; ", ", but ", _run_on(second)] if denies else ["; ", " ", ", ", ", and ", " and "]
    )
    return _joined(first, gap, second)


def run_together(sentences: Sequence[MarkedSentence]) -> MarkedSentence:
    """Several sentences with no punctuation at all, where only the words show a denial's end."""
    whole = sentences[0]
    for sentence in sentences[1:]:
        whole = _joined(whole, " ", sentence)
    return _unpunctuated(whole)


def _joined(first: MarkedSentence, gap: str, second: MarkedSentence) -> MarkedSentence:
    head = first.text.rstrip(" .") + gap
    moved = (replace(m, start=m.start + len(head), end=m.end + len(head)) for m in second.marks)
    return replace(
        first,
        text=head + second.text,
        marks=(*first.marks, *moved),
        traits=first.traits | second.traits,
        sites=first.sites | second.sites,
        partial=first.partial or second.partial,
    )


def _unpunctuated(sentence: MarkedSentence) -> MarkedSentence:
    for match in reversed(list(re.finditer(r"[,;:()-]", sentence.text))):
        if not _crosses_a_mark(sentence, *match.span()):
            sentence = splice(sentence, *match.span(), " ")
    return sentence


def _run_on(second: MarkedSentence) -> str:
    return " " if re.match(r"(the|there|no)\b", second.text, re.IGNORECASE) else "; "


def roughen(sentence: MarkedSentence, rng: random.Random) -> MarkedSentence:
    """Strip punctuation, or redact a word, as corpora prepared for training do."""
    if rng.random() < 0.5:
        return _unpunctuated(sentence)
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

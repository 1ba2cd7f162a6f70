"""The one step from raw text to sentences. Letter case and runs of spaces play no part."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from refine_metric.text.function_words import JOINERS, OPENERS
from refine_metric.text.known import KnownStatements
from refine_metric.text.markup import without_markup
from refine_metric.text.outline import Entry, outline
from refine_metric.text.prose import between_stops
from refine_metric.text.sections import BODY, split_sections
from refine_metric.text.spelling import respell
from refine_metric.text.traced import Span, Traced
from refine_metric.text.words import CLAUSE_ENDS, MAX_WORDS, WORD, Words

__all__ = ["MAX_WORDS", "KnownStatements", "Sentence", "Words", "split_sentences"]

_BULLETS = frozenset("-+>)]:,;")


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Sentence:
    """``start`` and ``end`` index the caller's text. A list's lead-in lies before them."""

    words: Words
    start: int
    end: int
    section: str  # findings, impression, history, aside or advice
    heading: Words = ()  # the nearest sub-heading that owns it
    # Each word's range, kept only where the text between start and end does not show it.
    offsets: tuple[Span, ...] | None = field(default=None, repr=False)

    def word_spans(self, text: str) -> list[Span]:
        """Where each word lies in ``text``, which is the string that was split."""
        if self.offsets is not None:
            return list(self.offsets)
        return [word.span() for word in WORD.finditer(text, self.start, self.end)]

    def span_of(self, text: str, first: int, last: int) -> Span:
        """Where ``words[first:last]`` lie in ``text``. It leaves out a list's other items."""
        spans = self.word_spans(text)
        start, end = spans[first][0], spans[last - 1][1]
        return (max(start, self.start) if end > self.start else start), end


def split_sentences(text: str, known: KnownStatements | None = None) -> list[Sentence]:
    """The sentences of a report, in order, whatever its layout. ``docs/text.md`` has the rules.

    Args:
        text: what a person or a model wrote, with any reasoning and markup.
        known: to pass with each of many reports, so that a repeated sentence costs less.
    """
    known = KnownStatements() if known is None else known
    traced = without_markup(text)
    return _split_prose(traced, known) or _split_any(respell(traced), known)


def _split_prose(traced: Traced, known: KnownStatements) -> list[Sentence]:
    """No sentences, unless the whole text is plain prose."""
    text = traced.text.strip()
    at = traced.text.index(text[:1])
    if (shift := traced.shift(at, at + len(text))) is None:
        return []
    at += shift
    sentences, section = [], "findings"
    for statement in between_stops(text):
        words, start, end, opens, plain = known[statement]
        # How much a history or an aside owns is in doubt, unless the findings' heading follows.
        if not plain or (opens == "impression" and section not in BODY):
            return []
        section = opens or section
        if words:
            sentences.append(Sentence(words, at + start, at + end, section))
        at += len(statement) + 1
    return sentences if section in BODY else []


def _split_any(traced: Traced, known: KnownStatements) -> list[Sentence]:
    lower = traced.text.replace("\u0130", "I").lower()  # that letter alone would grow
    sentences = []
    for section in split_sections(lower):
        for entry in outline(lower, section.statements):
            at, end = entry.span
            words, start, end, opens, _ = known[lower[at:end]]
            shift = traced.shift(at + start, at + end) if traced.rewrites else 0
            if words and shift is not None and not (opens or entry.prefix):
                at += shift  # nearly always, and it needs no word's offsets
                sentences.append(Sentence(words, at + start, at + end, section.name, entry.heading))
            else:
                sentences += _pieces(traced, lower, entry, section.name)
    return sentences


def _pieces(traced: Traced, lower: str, entry: Entry, section: str) -> Iterator[Sentence]:
    words, spans = _words(traced, lower, entry.span)
    own = spans[0][0] if spans else 0
    if entry.prefix:
        before, places = _words(traced, lower, entry.prefix)
        if entry.colon and before:
            before, places = [*before, ":"], [*places, places[-1]]
        words, spans = before + words, places + spans
    if not any(map(str.isalpha, words)):
        return
    first = 0
    while first < len(words):
        last = len(words) if len(words) - first <= MAX_WORDS else _cut(words, first)
        start, end = spans[first][0], spans[last - 1][1]
        start = max(start, own) if end > own and entry.shared else start
        offsets = tuple(spans[first:last])
        yield Sentence(tuple(words[first:last]), start, end, section, entry.heading, offsets)
        first = last


def _words(traced: Traced, lower: str, span: Span) -> tuple[list[str], list[Span]]:
    """Those of a range, without its bullet or its last comma, and their ranges in the original."""
    found = list(WORD.finditer(lower, *span))
    first = 2 if len(found) > 1 and found[0][0].isdigit() and found[1][0] == ")" else 0
    while first < len(found) and found[first][0] in _BULLETS:
        first += 1
    while found and found[-1][0] in CLAUSE_ENDS:
        found.pop()
    found = found[first:]
    return [word[0].casefold() for word in found], [traced.origin(*word.span()) for word in found]


def _cut(words: list[str], first: int) -> int:
    """Where to end a piece of an over-long sentence: at a clause, if there is one."""
    window = range(first + MAX_WORDS, first + MAX_WORDS // 3, -1)
    before = (
        n
        for n in window
        if words[n] in OPENERS and (words[n - 1] in CLAUSE_ENDS or words[n - 1] not in JOINERS)
    )
    after = (n for n in window if words[n - 1] in CLAUSE_ENDS)
    return next(before, next(after, window[0]))

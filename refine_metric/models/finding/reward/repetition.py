"""Surcharges on the shape of a text: repeats, loops and length. They hold whatever is misread."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from operator import eq
from typing import NamedTuple

from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.reward.normals import Claim
from refine_metric.models.finding.reward.rules import Rules
from refine_metric.models.judgement import Penalty, Span
from refine_metric.text.markup import without_markup
from refine_metric.text.sentences import Sentence
from refine_metric.text.spelling import respell
from refine_metric.text.traced import Traced
from refine_metric.text.words import Words

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_LETTERLESS = re.compile(r"[\W\d_]{3,}")


class _Shape(NamedTuple):
    """What a reference's own text allows a prediction."""

    words: int
    looped: Counter[Words]
    letterless: int
    unread: int


def repeats(
    prediction: Report,
    reference: Report,
    predicted: Sequence[Claim],
    expected: Sequence[Claim],
    rules: Rules,
) -> Iterator[Penalty]:
    """Sentences that a section has twice, and statements made again and again in other words.

    Args:
        prediction: The report that is charged.
        reference: The report that it may repeat itself as often as.
        predicted: The prediction's normal claims.
        expected: The reference's.
        rules: The reward's numbers.
    """
    allowed = reference.once(_statements, expected)
    charged: dict[Sentence, None] = {}
    for statement, sentences in _statements(prediction, predicted).items():
        free = 1 if statement[0] == "sentence" else rules.free_statements
        charged |= dict.fromkeys(sentences[max(free, len(allowed.get(statement, ()))) :])
    for sentence in charged:
        span = sentence.start, sentence.end
        yield Penalty("repetition", rules.repeat, "This was said already.", span)


def text_surcharges(prediction: Report, reference: Report, rules: Rules) -> Iterator[Penalty]:
    """Loops, runs of signs and surplus length, in all but reasoning and markup."""
    own, allowed = respell(without_markup(prediction.text)), reference.once(_shape, rules)
    words = _WORD.findall(own.text)
    most = int(rules.length_ratio * allowed.words) + rules.free_words
    loops = list(_loops(words, rules))
    found = list(_WORD.finditer(own.text)) if loops or len(words) > most else []  # for spans
    for unit, first, last, looped in loops:
        if (extra := looped - allowed.looped[unit]) > 0:
            span = own.origin(found[first].start(), found[last].end())
            yield Penalty("repetition", rules.looped_word * extra, "These words loop.", span)
    for span, size in _letterless(own):
        if size > max(rules.longest_letterless, allowed.letterless):
            yield Penalty("junk", rules.letterless * size, "This run holds no words.", span)
    unread = _unread(words, prediction) - allowed.unread
    if (extra := unread - rules.heading_words) > 0:
        yield Penalty("padding", rules.padding * extra, "Has many headings and little under them.")
    if len(words) > most:
        yield Penalty(
            "padding",
            rules.surplus_word * (len(words) - most),
            f"Has {len(words)} words, where the reference has {allowed.words}.",
            own.origin(found[most].start(), found[-1].end()),
        )


def _shape(reference: Report, rules: Rules) -> _Shape:
    traced = respell(without_markup(reference.text))
    words = _WORD.findall(traced.text)
    looped: Counter[Words] = Counter()
    for unit, _, _, count in _loops(words, rules):
        looped[unit] = max(looped[unit], count)
    letterless = max((size for _, size in _letterless(traced)), default=0)
    return _Shape(len(words), looped, letterless, _unread(words, reference))


def _unread(words: Sequence[str], report: Report) -> int:
    """How many of its words are in no sentence, and in no heading of an organ that has one."""
    read = {
        word for sentence, _ in report.sentences for word in (*sentence.words, *sentence.heading)
    }
    return len([word for word in words if word.casefold() not in read and word.isalpha()])


def _statements(
    report: Report, claims: Sequence[Claim]
) -> dict[tuple[str, Hashable], list[Sentence]]:
    """The sentences that say each thing. A sentence's exact copies state nothing further."""
    said: dict[tuple[str, Hashable], list[Sentence]] = defaultdict(list)
    for sentence, _ in report.sentences:
        said["sentence", (sentence.section, sentence.heading, sentence.words)].append(sentence)
    firsts = {sentences[0] for sentences in said.values()}
    stated: list[tuple[Hashable, Sentence]] = [(claim, claim.sentence) for claim in claims]
    for number, finding in enumerate(report.findings):
        stated += [(number, sentence) for sentence, _ in finding.repeats]
    keys: dict[Hashable, Hashable] = {
        number: (
            f.mention.concept,
            f.mention.side,
            f.mention.zones,
            f.mention.places,
            f.mention.age,
        )
        for number, f in enumerate(report.findings)
    }
    for statement, sentence in sorted(dict.fromkeys(stated), key=lambda item: item[1].words):
        if sentence in firsts:
            said["statement", keys.get(statement, statement)].append(sentence)
    return said


def _loops(found: Sequence[str], rules: Rules) -> Iterator[tuple[Words, int, int, int]]:
    """Each run that turns on itself: its unit, its first and last word, and how many repeat."""
    words = list(map(str.casefold, found))
    taken: set[int] = set()
    for period in range(1, rules.loop_period + 1):
        least = period * (rules.loop_turns - 1)
        if sum(map(eq, words, words[period:])) < least:
            continue
        echoes = [n for n in range(period, len(words)) if words[n] == words[n - period]]
        for _, run in groupby(enumerate(echoes), key=lambda item: item[1] - item[0]):
            places = [n for _, n in run if n not in taken]
            if len(places) >= least:
                taken.update(places)
                first, last = places[0], places[-1]
                unit = tuple(words[first - period : first])
                yield unit, first, last, len(places)


def _letterless(traced: Traced) -> Iterator[tuple[Span, int]]:
    """Each run with no letter, and how many digits and signs it has."""
    for run in _LETTERLESS.finditer(traced.text):
        yield traced.origin(*run.span()), len("".join(run[0].split()))

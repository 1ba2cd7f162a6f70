"""The reader's examples: marked sentences as words, freshly varied in every epoch."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from refine_metric.synthetic.edits import garble, join, roughen, run_together, swap_attribute
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.synthetic.names import Names
from refine_metric.synthetic.qualifiers import qualify
from refine_metric.text.sentences import MAX_WORDS, Words
from refine_metric.text.words import sentence_words, word_spans

_UNMARKED_KINDS = ("imaging", "notes", "foreign")  # they name findings, but carry no marks
_SHORT = 70  # characters; only such sentences are run together
# How often each edit is tried on a sentence.
_SWAPS = (("side", 0.5), ("zone", 0.35), ("severity", 0.4), ("change", 0.35))
_GARBLE, _JOIN, _RUN_ON, _RENAME, _ROUGHEN = 0.02, 0.1, 0.04, 0.2, 0.15
_QUALIFY = 0.7  # few sentences have a finding that can take an adjective
_BARE_HEADING, _BARE_NAME = 0.7, 4  # a chance; the words of a finding that is only named
_SENTENCES_A_STATEMENT = 4


@dataclass(frozen=True, slots=True)
class Example:
    words: Words
    sentence: MarkedSentence
    names: tuple[tuple[int, int, Mark], ...]  # word ranges
    marked: bool = True  # whether unmarked words are known to hold no finding

    @classmethod
    def of(cls, sentence: MarkedSentence, marked: bool = True) -> "Example":
        words = sentence_words(sentence.text) or (".",)
        spans = word_spans(sentence.text)[: len(words)]
        names = []
        for mark in sentence.marks:
            if inside := [
                n for n, (start, end) in enumerate(spans) if start < mark.end and end > mark.start
            ]:
                names.append((inside[0], inside[-1] + 1, mark))
        # The splitter drops a leading bullet.
        if words[0] == "-" and len(words) > 1 and all(start for start, _, _ in names):
            words, names = words[1:], [(start - 1, end - 1, mark) for start, end, mark in names]
        return cls(words, sentence, tuple(names), marked and sentence.kind not in _UNMARKED_KINDS)


def varied(
    sentences: Sequence[MarkedSentence], names: Names, rng: random.Random
) -> Iterator[Example]:
    """One epoch: each sentence once, with edits that keep its marks true, and some bare names."""
    short = defaultdict(list)
    for sentence in filter(_is_short, sentences):
        short[sentence.folder].append(sentence)
    for sentence in sentences:
        if sentence.sound:
            if 6 <= len(sentence.text.split()) <= 16 and rng.random() < _GARBLE:
                broken = MarkedSentence(garble(sentence.text, rng), traits=frozenset(["garbled"]))
                yield Example.of(broken, marked=False)
            sentence = _edited(sentence, short[sentence.folder], names, rng)
        elif sentence.kind == "heading":
            # Without its colon, "Pulmonary nodules:" is a finding, and must be read as one.
            if names.occur_in(sentence.text) and len(sentence.text.split()) <= _BARE_NAME:
                continue
            if rng.random() < _BARE_HEADING:  # as the splitter gives it
                sentence = replace(sentence, text=sentence.text.rstrip(" :*"))
        example = Example.of(roughen(sentence, rng) if rng.random() < _ROUGHEN else sentence)
        if len(example.words) <= MAX_WORDS:
            yield example
    for statement in names.statements(len(sentences) // _SENTENCES_A_STATEMENT, rng):
        yield Example.of(qualify(statement, rng) if rng.random() < _QUALIFY else statement)
    yield from map(Example.of, names.headings())


def noise(tokenizer: Any, count: int, rng: random.Random) -> Iterator[Example]:
    """What an untrained generator writes, which a reward must not take for a normal report."""
    vocabulary = sorted(token.removeprefix("##") for token in tokenizer.get_vocab())
    for _ in range(count):
        words = rng.sample(vocabulary, rng.choice((1, 2, 30)))
        text = " ".join(rng.choices(words, k=rng.randint(1, 16)))
        yield Example.of(MarkedSentence(text, kind="prose"))


def _is_short(sentence: MarkedSentence) -> bool:
    """A finding with no site would seem to take its neighbour's, so it is never joined."""
    sited = all(mark.sites or mark.concept.roams for mark in sentence.marks)
    return sentence.sound and sited and len(sentence.text) < _SHORT


def _edited(
    sentence: MarkedSentence, short: Sequence[MarkedSentence], names: Names, rng: random.Random
) -> MarkedSentence:
    draw = rng.random() if _is_short(sentence) else 1.0
    if draw < _RUN_ON:
        sentence = run_together([sentence, *rng.choices(short, k=rng.randint(1, 6))])
    elif draw < _RUN_ON + _JOIN:
        sentence = join(sentence, swap_attribute(rng.choice(short), "side", rng), rng)
    for attribute, chance in _SWAPS:
        if rng.random() < chance:
            sentence = swap_attribute(sentence, attribute, rng)
    sentence = names.swap(sentence, rng) if rng.random() < _RENAME else sentence
    return qualify(sentence, rng) if rng.random() < _QUALIFY else sentence

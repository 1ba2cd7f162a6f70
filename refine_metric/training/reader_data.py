"""Batches for the reader: the corpus, freshly varied in every epoch."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from refine_metric.models.finding.attributes import CHOICES, FLAGS, SENTENCE_FAULTS, SENTENCE_KINDS
from refine_metric.models.finding.network import BEGIN, INSIDE, OUTSIDE, WordPieces
from refine_metric.synthetic.corpus_files import hierarchy
from refine_metric.synthetic.edits import NameSwapper, garble, join, roughen, swap_attribute
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.text.sentences import Words
from refine_metric.text.words import sentence_words, word_spans

IGNORED = -100
_BATCH_TOKENS = 640
_EXAMPLES_A_NOISE = 150
_TOPICS_A_BATCH, _BATCHES_A_TOPIC_BATCH = 14, 60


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
        return cls(words, sentence, tuple(names), marked and sentence.kind != "imaging")


def _epoch(
    sentences: Sequence[MarkedSentence], swapper: NameSwapper, rng: random.Random
) -> Iterator[Example]:
    short = [s for s in sentences if s.kind == "chest" and not s.fault and len(s.text) < 70]
    for sentence in sentences:
        if sentence.kind == "chest" and not sentence.fault:
            if 6 <= len(sentence.text.split()) <= 16 and rng.random() < 0.04:
                yield Example.of(
                    MarkedSentence(garble(sentence.text, rng), fault="garbled"), marked=False
                )
            if len(sentence.text) < 70 and rng.random() < 0.2:
                sentence = join(sentence, swap_attribute(rng.choice(short), "side", rng), rng)
            for attribute, chance in (
                ("side", 0.5),
                ("zone", 0.35),
                ("severity", 0.4),
                ("change", 0.35),
            ):
                if rng.random() < chance:
                    sentence = swap_attribute(sentence, attribute, rng)
            if rng.random() < 0.3:
                sentence = swapper.swap(sentence, rng)
        yield Example.of(roughen(sentence, rng) if rng.random() < 0.2 else sentence)


def _noise(tokenizer: Any, count: int, rng: random.Random) -> Iterator[Example]:
    """What an untrained generator writes, which a reward must not take for a normal report."""
    vocabulary = sorted(token.removeprefix("##") for token in tokenizer.get_vocab())
    for _ in range(count):
        words = rng.sample(vocabulary, rng.choice((1, 2, 30)))
        text = " ".join(rng.choices(words, k=rng.randint(1, 16)))
        yield Example.of(MarkedSentence(text, kind="prose"))


class ReaderBatches(torch.utils.data.Dataset):
    """Every batch of a run, fixed by the seed, so that a resumed run sees the same ones."""

    def __init__(
        self, sentences: Sequence[MarkedSentence], tokenizer: Any, epochs: int, seed: int
    ) -> None:
        rng, swapper = random.Random(seed), NameSwapper(sentences)
        examples = [example for _ in range(epochs) for example in _epoch(sentences, swapper, rng)]
        examples += _noise(tokenizer, len(examples) // _EXAMPLES_A_NOISE, rng)
        topics = defaultdict(list)
        for sentence in sentences:
            if sentence.topic:
                topics[sentence.topic].append(Example.of(sentence))
        histories = [example for group in topics.values() for example in group]
        self._pieces = WordPieces(tokenizer, (example.words for example in examples + histories))
        rng.shuffle(examples)
        examples.sort(key=lambda example: self._pieces.length(example.words))
        self._batches = list(self._by_length(examples))
        groups = [group for group in topics.values() if len(group) > 1]
        for _ in range(len(self._batches) // _BATCHES_A_TOPIC_BATCH if groups else 0):
            chosen = rng.sample(groups, min(_TOPICS_A_BATCH, len(groups)))
            self._batches.append([example for group in chosen for example in rng.sample(group, 2)])

    def _by_length(self, examples: Sequence[Example]) -> Iterator[list[Example]]:
        batch: list[Example] = []
        for example in examples:
            batch.append(example)
            if len(batch) * self._pieces.length(example.words) >= _BATCH_TOKENS:
                yield batch
                batch = []
        if batch:
            yield batch

    def __len__(self) -> int:
        return len(self._batches)

    def __getitem__(self, index: int) -> dict[str, Tensor]:
        batch = self._batches[index]
        inputs = self._pieces.batch([example.words for example in batch])
        tags = torch.full((len(batch), len(inputs["word_numbers"])), IGNORED)
        mentions, marks = [], []
        for row, example in enumerate(batch):
            if example.marked:
                tags[row, : len(example.words)] = OUTSIDE
            for start, end, mark in example.names:
                tags[row, start:end] = INSIDE
                tags[row, start] = BEGIN
                mentions.append((row, start, end))
                marks.append(mark)
        sentences = [example.sentence for example in batch]
        topics = sorted({sentence.topic for sentence in sentences} - {""})
        choices = [
            [values.index(m.choice(name)) for name, values in CHOICES.items()] for m in marks
        ]
        return {
            **inputs,
            "tags": tags,
            "mentions": torch.tensor(mentions, dtype=torch.long).view(-1, 3),
            "concepts": torch.tensor(
                [hierarchy().index[m.concept] for m in marks], dtype=torch.long
            ),
            "choices": torch.tensor(choices, dtype=torch.long).view(-1, len(CHOICES)),
            "flags": torch.tensor([[f in m.attributes for f in FLAGS] for m in marks]).view(
                -1, len(FLAGS)
            ),
            "kinds": torch.tensor([SENTENCE_KINDS.index(sentence.kind) for sentence in sentences]),
            "faults": torch.tensor(
                [[s.fault == fault for fault in SENTENCE_FAULTS] for s in sentences]
            ),
            "topics": torch.tensor([topics.index(s.topic) if s.topic else -1 for s in sentences]),
        }

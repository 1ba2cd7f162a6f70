"""The reader's examples, as batches of tensors."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from refine_metric.models.finding.read.network import BEGIN, INSIDE, NO_SITE, OUTSIDE
from refine_metric.models.finding.read.pieces import WordPieces
from refine_metric.models.finding.read.report import ELSEWHERE
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.schema.attributes import CORE
from refine_metric.synthetic.marks import Mark, MarkedSentence
from refine_metric.training.reader_examples import Example, noise

IGNORED = -100
_BATCH_TOKENS = 1024
_EXAMPLES_A_NOISE = 200
_TOPICS_A_BATCH, _BATCHES_A_TOPIC_BATCH = 14, 80


class ReaderBatches(torch.utils.data.Dataset):
    """Every batch of a round, fixed by the seed, so that a resumed round sees the same ones."""

    def __init__(
        self, examples: Sequence[Example], schema: Schema, tokenizer: Any, rng: random.Random
    ) -> None:
        self._schema = schema
        self._observations = {name: n for n, name in enumerate(schema.concepts.observations)}
        self._sites = {name: n for n, name in enumerate((NO_SITE, *schema.sites.names))}
        examples = [*examples, *noise(tokenizer, len(examples) // _EXAMPLES_A_NOISE, rng)]
        topics: dict[str, dict[tuple[str, ...], Example]] = defaultdict(dict)
        for example in examples:
            if example.sentence.topic:
                topics[example.sentence.topic][example.words] = example
        self._pieces = WordPieces(tokenizer, (example.words for example in examples))
        rng.shuffle(examples)
        examples.sort(key=lambda example: self._pieces.length(example.words))
        self._batches = list(self._by_length(examples))
        groups = [list(group.values()) for group in topics.values() if len(group) > 1]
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
                marks.append((mark, example.sentence.partial))
        return {
            **inputs,
            "tags": tags,
            "mentions": torch.tensor(mentions, dtype=torch.long).view(-1, 3),
            **self._mention_labels(marks),
            **self._sentence_labels(batch),
        }

    def _mention_labels(self, marks: Sequence[tuple[Mark, bool]]) -> dict[str, Tensor]:
        attributes = self._schema.attributes
        choices = [
            [
                IGNORED if partial and name not in CORE else values.index(mark.choice(values))
                for name, values in attributes.choices.items()
            ]
            for mark, partial in marks
        ]
        flags = [
            [
                IGNORED if partial and flag in attributes.aspects else flag in mark.attributes
                for flag in attributes.flags
            ]
            for mark, partial in marks
        ]
        observations = [self._observations[mark.concept.observation] for mark, _ in marks]
        return {
            "observations": torch.tensor(observations, dtype=torch.long),
            "choices": torch.tensor(choices, dtype=torch.long).view(-1, len(attributes.choices)),
            "flags": torch.tensor(flags, dtype=torch.long).view(-1, len(attributes.flags)),
            "sites": self._shares([mark.sites or [NO_SITE] for mark, _ in marks]),
            "several": torch.tensor(
                [len(mark.concepts) > 1 for mark, _ in marks], dtype=torch.long
            ),
        }

    def _sentence_labels(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        attributes, sentences = self._schema.attributes, [example.sentence for example in batch]
        kinds, topics = list(attributes.kinds), sorted({s.topic for s in sentences} - {""})
        sites = [
            (s.sites or [NO_SITE]) if example.marked and not s.partial else []
            for example, s in zip(batch, sentences, strict=True)
        ]
        return {
            "kinds": torch.tensor([kinds.index(sentence.kind) for sentence in sentences]),
            "traits": torch.tensor([[_has(s, t) for t in attributes.traits] for s in sentences]),
            "topics": torch.tensor([topics.index(s.topic) if s.topic else -1 for s in sentences]),
            "sentence_sites": self._shares(sites),
        }

    def _shares(self, rows: Sequence[Collection[str]]) -> Tensor:
        """``[rows, 1 + sites]``: 1, shared between each row's sites. An empty row is ignored."""
        shares = torch.zeros(len(rows), len(self._sites))
        for row, sites in enumerate(rows):
            for site in sites:
                shares[row, self._sites[site]] = 1 / len(sites)
        return shares


def _has(sentence: MarkedSentence, trait: str) -> int:
    """A line that compares a finding with an earlier study is not marked ``{prior}``."""
    if trait == ELSEWHERE:
        return int(sentence.kind in ("notes", "imaging"))
    changes = ("new", "worse", "better", "same", "gone")
    compares = any(not mark.attributes.isdisjoint(changes) for mark in sentence.marks)
    return IGNORED if trait == "prior" and compares else int(trait in sentence.traits)

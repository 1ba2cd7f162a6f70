"""Running the encoder over sentences, each distinct one once."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import Any

import numpy as np
import torch

from refine_metric.models.batching import Batch, Steps, power_of_two
from refine_metric.models.finding.read.decoding import Decoded, as_mentions, decode, find_names
from refine_metric.models.finding.read.network import ReaderHeads
from refine_metric.models.finding.read.numbers import Name, with_numbers
from refine_metric.models.finding.read.packed_bert import UnpaddedBert
from refine_metric.models.finding.read.packed_heads import PackedHeads
from refine_metric.models.finding.read.passes import (
    Encoded,
    Heads,
    filled_out,
    over_names,
    over_sentences,
)
from refine_metric.models.finding.read.pieces import KnownPieces, WordPieces
from refine_metric.models.finding.read.reading import Reading
from refine_metric.models.finding.read.sentence_cache import SentenceCache
from refine_metric.models.finding.read.site_choice import Arrays, sentence_sites
from refine_metric.models.finding.schema import Schema
from refine_metric.models.runtime import Runtime
from refine_metric.text.sentences import Words

_LEAST_NAMES = 256


class Reader:
    def __init__(
        self,
        backbone: Any,
        tokenizer: Any,
        heads: ReaderHeads,
        schema: Schema,
        runtime: Runtime,
    ) -> None:
        self.backbone, self.tokenizer, self.heads = backbone, tokenizer, heads
        self.schema, self.runtime = schema, runtime
        packable = not runtime.on_gpu and runtime.dtype == torch.float32
        self.scoring_heads: Heads = PackedHeads(heads) if packable else heads
        self.cache = SentenceCache()
        self._pieces: KnownPieces = {}
        self.sentences_encoded = 0

    def forget(self) -> None:
        self.cache.clear()
        self._pieces.clear()

    def read(
        self, sentences: Iterable[Words], histories: Container[Words] = ()
    ) -> dict[Words, Reading]:
        """``histories`` stand under that heading, so they need a topic whatever they read as."""
        readings, new = {}, []
        for words in dict.fromkeys(sentences):
            known = self.cache.get(words)
            if known is None or (histories and known.topic is None and words in histories):
                new.append(words)
            else:
                readings[words] = known
        if new:
            pieces = WordPieces(self.tokenizer, new, self._pieces)
            # The caller may be in the middle of mixed-precision training.
            with torch.inference_mode(), torch.autocast(self.runtime.device.type, enabled=False):
                fresh = self.runtime.map_steps(
                    [pieces.length(words) for words in new],
                    lambda batch: self._read_batch(batch, new, pieces, histories),
                    packed=isinstance(self.backbone, UnpaddedBert),
                )
            self.sentences_encoded += len(new)
            for words, reading in zip(new, fresh, strict=True):
                readings[words] = reading
                self.cache.add(words, reading)
        return readings

    def _read_batch(
        self, batch: Batch, new: Sequence[Words], pieces: WordPieces, histories: Container[Words]
    ) -> Steps[list[Reading]]:
        runtime, schema = self.runtime, self.schema
        sentences = [new[position] for position in batch.positions]
        inputs = pieces.batch(sentences)
        if runtime.on_gpu:
            inputs = filled_out(inputs, batch)
        sent = {name: runtime.send(tensor) for name, tensor in inputs.items()}
        encoded, tensors = over_sentences(self.backbone, self.scoring_heads, sent)
        read = _first(len(sentences), (yield from runtime.fetch(tensors)))
        found = yield from self._names(encoded, read)

        roles = list(schema.attributes.kinds.values())
        traits: dict[int, dict[str, float]] = defaultdict(dict)
        chances = read["traits"].astype(float)
        for row, trait in np.argwhere(chances > schema.constants.fault_chance).tolist():
            traits[row][schema.attributes.traits[trait]] = chances.item(row, trait)
        readings = []
        judged = zip(sentences, read["kind"].tolist(), sentence_sites(read, schema), strict=True)
        for row, (words, kind, sites) in enumerate(judged):
            named = as_mentions(words, found[row]) if row in found else ()
            mentions, grades = with_numbers(words, named, schema)
            historic = roles[kind] == "history" or words in histories
            topic = read["topic"][row].copy() if historic else None
            readings.append(Reading(mentions, roles[kind], sites, traits[row], grades, topic))
        return readings

    def _names(
        self, encoded: Encoded, read: Arrays
    ) -> Steps[dict[int, list[tuple[Name, Decoded]]]]:
        """Each sentence's names of findings, in order, with their values."""
        runtime, (names, detected) = self.runtime, find_names(read["tags"], read["mask"])
        if not detected:
            return {}
        # On a GPU the names are repeated up to one of a few sizes.
        rows = power_of_two(max(len(names), _LEAST_NAMES)) if runtime.on_gpu else len(names)
        sent = runtime.send(torch.from_numpy(np.resize(names, (rows, 3))))
        tensors = over_names(self.scoring_heads, encoded, sent, self.schema)
        described = yield from runtime.fetch(tensors)
        decoded = decode(_first(len(names), described), detected, self.schema)
        found = defaultdict(list)
        for (row, start, end), values in zip(names.tolist(), decoded, strict=True):
            found[row].append(((start, end), values))
        return found


def _first(rows: int, read: Arrays) -> Arrays:
    return {name: array[:rows] for name, array in read.items()}

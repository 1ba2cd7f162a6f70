"""Running the encoder over sentences, each distinct one once."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import Any

import torch

from refine_metric.models.finding.read.decoding import as_mentions, decode, find_names
from refine_metric.models.finding.read.network import Encoded, ReaderHeads
from refine_metric.models.finding.read.numbers import with_numbers
from refine_metric.models.finding.read.pieces import WordPieces
from refine_metric.models.finding.read.reading import Mention, Reading
from refine_metric.models.finding.read.sentence_cache import SentenceCache
from refine_metric.models.finding.read.site_choice import sentence_sites
from refine_metric.models.finding.schema import Schema
from refine_metric.models.runtime import Runtime
from refine_metric.text.sentences import Words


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
        self.cache = SentenceCache()
        self.sentences_encoded = 0

    def read(
        self, sentences: Iterable[Words], histories: Container[Words] = ()
    ) -> dict[Words, Reading]:
        """``histories`` stand under that heading, so they need a topic whatever they read as."""
        wanted = dict.fromkeys(sentences)
        readings = {
            words: known
            for words in wanted
            if (known := self.cache.get(words))
            and (known.topic is not None or words not in histories)
        }
        if new := [words for words in wanted if words not in readings]:
            pieces = WordPieces(self.tokenizer, new)
            # The caller may be in the middle of mixed-precision training.
            with torch.inference_mode(), torch.autocast(self.runtime.device.type, enabled=False):
                fresh = self.runtime.map_batches(
                    [pieces.length(words) for words in new],
                    lambda batch: self._read_batch([new[n] for n in batch], pieces, histories),
                )
            self.sentences_encoded += len(new)
            for words, reading in zip(new, fresh, strict=True):
                readings[words] = reading
                self.cache.add(words, reading)
        return readings

    def _read_batch(
        self, sentences: Sequence[Words], pieces: WordPieces, histories: Container[Words]
    ) -> list[Reading]:
        heads, schema = self.heads, self.schema
        inputs = {k: v.to(self.runtime.device) for k, v in pieces.batch(sentences).items()}
        encoded = heads.encode(self.backbone, **inputs)
        mentioned = self._mentions(sentences, encoded)
        kinds, traits = heads.kinds_and_traits(encoded)
        roles = list(schema.attributes.kinds.values())
        sites = heads.where and sentence_sites(heads.where.of_sentences(encoded), schema)
        topics = heads.topics(encoded).cpu().numpy()
        judged = zip(sentences, kinds.argmax(-1).tolist(), traits.sigmoid().tolist(), strict=True)
        readings = []
        for row, (words, kind, chances) in enumerate(judged):
            mentions, grades = with_numbers(words, mentioned.get(row, ()), schema)
            own = zip(schema.attributes.traits, chances, strict=True)
            readings.append(
                Reading(
                    mentions,
                    roles[kind],
                    sites[row] if sites else frozenset(),
                    {trait: p for trait, p in own if p > schema.constants.fault_chance},
                    grades,
                    topics[row].copy() if roles[kind] == "history" or words in histories else None,
                )
            )
        return readings

    def _mentions(self, sentences: Sequence[Words], encoded: Encoded) -> dict[int, list[Mention]]:
        tags = self.heads.tags(encoded).softmax(-1)  # [sentences, words, 3]
        names, detected = find_names(tags.cpu().numpy(), encoded.mask.cpu().numpy())
        if not names:
            return {}
        described = self.heads.describe(encoded, torch.tensor(names, device=self.runtime.device))
        found = defaultdict(list)
        decoded = decode(described, detected, self.heads, self.schema)
        for (row, start, end), values in zip(names, decoded, strict=True):
            found[row].append(((start, end), values))
        return {row: as_mentions(sentences[row], own) for row, own in found.items()}

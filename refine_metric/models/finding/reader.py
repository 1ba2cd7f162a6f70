"""Running the encoder over sentences, each distinct one once."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from itertools import compress, groupby
from typing import Any

import numpy as np
import torch
from torch import Tensor

from refine_metric.models.finding.attributes import CHOICES, FLAGS, SENTENCE_KINDS, TIPS, ZONES
from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.models.finding.network import (
    ATTRIBUTE_SIZES,
    BEGIN,
    INSIDE,
    OUTSIDE,
    Described,
    ReaderHeads,
    WordPieces,
    encode,
)
from refine_metric.models.finding.reading import Mention, Reading
from refine_metric.models.finding.sentence_cache import SentenceCache
from refine_metric.models.runtime import Runtime
from refine_metric.text.clauses import clauses_around
from refine_metric.text.measurements import find_measurements
from refine_metric.text.sentences import Words

_DENIED = CHOICES["certainty"].index("no")


class Reader:
    def __init__(
        self,
        backbone: Any,
        tokenizer: Any,
        heads: ReaderHeads,
        hierarchy: Hierarchy,
        runtime: Runtime,
    ) -> None:
        self.backbone, self.tokenizer, self.heads = backbone, tokenizer, heads
        self.hierarchy, self.runtime = hierarchy, runtime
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
        device = self.runtime.device
        encoded = encode(
            self.backbone, **{k: v.to(device) for k, v in pieces.batch(sentences).items()}
        )
        tags = self.heads.tags(encoded).softmax(-1)  # [sentences, words, 3]
        names, detected = _find_names(tags.cpu().numpy(), encoded.mask.cpu().numpy())
        mentions: dict[int, tuple[Mention, ...]] = {}
        if names:
            described = self.heads.describe(encoded, torch.tensor(names, device=device))
            fields = self._fields(described, detected)
            for row, group in groupby(zip(names, fields, strict=True), key=lambda item: item[0][0]):
                found = [((start, end), values) for (_, start, end), values in group]
                mentions[row] = _mentions(sentences[row], found)

        judged = self.heads.sentence(encoded.sentence)
        kinds = [SENTENCE_KINDS[n] for n in judged[:, : len(SENTENCE_KINDS)].argmax(-1).tolist()]
        garbled, lay = judged[:, len(SENTENCE_KINDS) :].sigmoid().T.tolist()
        topics = self.heads.topics(encoded).cpu().numpy()
        return [
            Reading(
                mentions.get(row, ()),
                kind,
                garbled[row],
                lay[row],
                topics[row].copy() if kind == "history" or words in histories else None,
            )
            for row, (words, kind) in enumerate(zip(sentences, kinds, strict=True))
        ]

    def _fields(self, described: Described, detected: Sequence[float]) -> list[dict[str, Any]]:
        """The discrete values of each mention, moved off the device in whole tensors."""
        *choices, flag_logits = described.attributes.split(ATTRIBUTE_SIZES, -1)
        denied: Tensor = choices[0].softmax(-1)[:, _DENIED]
        asserted = choices[0][:, :_DENIED].argmax(-1)
        chosen = [
            torch.where(denied > 0.5, _DENIED, asserted),
            *(c.argmax(-1) for c in choices[1:]),
        ]
        concept_confidence, concepts = described.concepts.softmax(-1).max(-1)
        surest = {name: c.softmax(-1).amax(-1) for name, c in zip(CHOICES, choices, strict=True)}
        place = surest["side"] * flag_logits[:, : len(ZONES) + len(TIPS)].abs().amin(-1).sigmoid()
        columns = (
            torch.stack([place, surest["severity"], surest["change"]], -1).tolist(),
            concepts.tolist(),
            concept_confidence.tolist(),
            torch.stack(chosen, -1).tolist(),
            (flag_logits > 0).tolist(),
            torch.maximum(denied, 1 - denied).tolist(),
            detected,
            described.embedding.half().cpu().numpy(),
        )
        return [
            {
                "concept": self.hierarchy.concepts[concept],
                "concept_confidence": sure,
                "attribute_confidence": tuple(detail),
                **{
                    name: values[n]
                    for (name, values), n in zip(CHOICES.items(), numbers, strict=True)
                },
                "flags": frozenset(compress(FLAGS, flags)),
                "confidence": there * polarity,
                "embedding": embedding.copy(),
            }
            for detail, concept, sure, numbers, flags, polarity, there, embedding in zip(
                *columns, strict=True
            )
        ]


def _find_names(tags: np.ndarray, mask: np.ndarray) -> tuple[list[list[int]], list[float]]:
    """Runs of tagged words as ``[sentence, start, end]``, and each run's highest probability."""
    tagged = 1 - tags[..., OUTSIDE]
    continues = tags[..., INSIDE] > tags[..., BEGIN]
    names: list[list[int]] = []
    detected: list[float] = []
    for row, word in np.argwhere((tagged > 0.5) & mask).tolist():
        if names and names[-1][0] == row and names[-1][2] == word and continues[row, word]:
            names[-1][2] += 1
            detected[-1] = max(detected[-1], float(tagged[row, word]))
        else:
            names.append([row, word, word + 1])
            detected.append(float(tagged[row, word]))
    return names, detected


def _mentions(
    words: Words, found: Sequence[tuple[tuple[int, int], dict[str, Any]]]
) -> tuple[Mention, ...]:
    names = [name for name, _ in found]
    lengths = _assign_lengths(words, [name for name, values in found if "sized" in values["flags"]])
    return tuple(
        Mention(
            **{key: value for key, value in values.items() if key != "flags"},
            zones=_among(values["flags"], ZONES),
            tips=_among(values["flags"], TIPS),
            explains="dx" in values["flags"],
            millimetres=lengths.get(name, 0.0),
            name=name,
            clause=clause,
        )
        for (name, values), clause in zip(found, clauses_around(words, names), strict=True)
    )


@lru_cache(maxsize=1024)  # so that cached mentions share their sets, which take 216 bytes if empty
def _among(flags: frozenset[str], names: tuple[str, ...]) -> frozenset[str]:
    return flags.intersection(names)


def _assign_lengths(words: Words, sized: Sequence[tuple[int, int]]) -> dict[tuple[int, int], float]:
    """In order when the counts agree; otherwise each finding takes the nearest length."""
    lengths = find_measurements(words) if sized else []
    if len(lengths) in (0, len(sized)):
        return {name: length.millimetres for name, length in zip(sized, lengths, strict=False)}
    return {
        name: min(lengths, key=lambda length: abs(length.position - name[0])).millimetres
        for name in sized
    }

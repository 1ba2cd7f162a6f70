"""The heads that turn the encoder's states into findings and sentence judgements."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize

from refine_metric.models.finding.attributes import CHOICES, FLAGS, SENTENCE_FAULTS, SENTENCE_KINDS
from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.text.sentences import Words

OUTSIDE, BEGIN, INSIDE = range(3)
ATTRIBUTE_SIZES = (*(len(values) for values in CHOICES.values()), len(FLAGS))

_MAX_TOKENS = 510
_EMBEDDING, _HEADS, _HEAD_SIZE, _REACH = 128, 8, 32, 24
_CONCEPT_SCALE = 16.0
_LEXICAL_SCALE = 8.0  # about the length of a contextual state


class WordPieces:
    """Token ids of sentences, tokenising each distinct word once."""

    def __init__(self, tokenizer: Any, sentences: Iterable[Words]) -> None:
        distinct = list({word for words in sentences for word in words})
        encoded = tokenizer(distinct, add_special_tokens=False, verbose=False)["input_ids"]
        self._ids: Mapping[str, list[int]] = {
            word: ids or [tokenizer.unk_token_id]
            for word, ids in zip(distinct, encoded, strict=True)
        }
        self._first, self._last = tokenizer.cls_token_id, tokenizer.sep_token_id

    def _pieces(self, words: Words) -> list[list[int]]:
        pieces = [self._ids[word] for word in words]
        if sum(map(len, pieces)) <= _MAX_TOKENS:
            return pieces
        return [piece[: _MAX_TOKENS // len(words)] for piece in pieces]

    def length(self, words: Words) -> int:
        return sum(map(len, self._pieces(words))) + 2

    def batch(self, sentences: Sequence[Words]) -> dict[str, Tensor]:
        rows = [self._pieces(words) for words in sentences]
        longest = max(sum(map(len, pieces)) for pieces in rows) + 2
        ids, owners = np.zeros((2, len(rows), longest), dtype=np.int64)
        for row, pieces in enumerate(rows):
            tokens = [self._first, *(token for piece in pieces for token in piece), self._last]
            ids[row, : len(tokens)] = tokens
            owners[row, : len(tokens)] = [
                -1,
                *(n for n, piece in enumerate(pieces, 1) for _ in piece),
                -1,
            ]
        return {
            "input_ids": torch.from_numpy(ids),  # [sentences, tokens]
            "owners": torch.from_numpy(owners),  # each token's word, from 1; 0 pads, -1 is special
            "word_numbers": torch.arange(1, max(map(len, sentences)) + 1),
        }


@dataclass(frozen=True)
class Encoded:
    words: Tensor  # [sentences, words, hidden], in context
    lexical: Tensor  # [sentences, words, hidden], out of context
    mask: Tensor  # [sentences, words]
    sentence: Tensor  # [sentences, 2 * hidden]


def encode(backbone: Any, input_ids: Tensor, owners: Tensor, word_numbers: Tensor) -> Encoded:
    attended = owners != 0
    states = backbone(input_ids=input_ids, attention_mask=attended.long()).last_hidden_state.float()
    member = (
        owners[:, None, :] == word_numbers[None, :, None]
    ).float()  # [sentences, words, tokens]
    pooling = normalize(member, p=1, dim=-1)
    mean = (normalize(attended.float(), p=1, dim=-1)[:, None] @ states)[:, 0]
    return Encoded(
        pooling @ states,
        pooling @ backbone.get_input_embeddings()(input_ids).float(),
        member.any(-1),
        torch.cat([states[:, 0], mean], -1),
    )


@dataclass(frozen=True)
class Described:
    concepts: Tensor  # [mentions, concepts], logits
    attributes: Tensor  # [mentions, sum(ATTRIBUTE_SIZES)], logits
    embedding: Tensor  # [mentions, size], of unit length


class Gelu(nn.Module):
    """GELU on a transposed view, which torch does not hand to oneDNN.

    oneDNN keeps a plan for every shape. Batches come in hundreds of shapes, and over a long run
    those plans fragment the heap by up to a gigabyte.
    """

    def forward(self, values: Tensor) -> Tensor:
        return gelu(values.mT).mT


class ReaderHeads(nn.Module):
    lineage: Tensor

    def __init__(self, hidden: int, hierarchy: Hierarchy) -> None:
        super().__init__()
        inner = _HEADS * _HEAD_SIZE
        self.tagger = nn.Sequential(
            nn.Linear(2 * hidden, _EMBEDDING), Gelu(), nn.Linear(_EMBEDDING, 3)
        )
        self.sentence = nn.Linear(2 * hidden, len(SENTENCE_KINDS) + len(SENTENCE_FAULTS))
        self.topic = nn.Linear(hidden, hidden, bias=False)
        nn.init.eye_(self.topic.weight)
        # A finding looks over its sentence for the words that qualify it.
        self.query = nn.Linear(hidden, inner)
        self.key_value = nn.Linear(hidden, 2 * inner)
        self.distance = nn.Embedding(2 * _REACH + 1, _HEADS)
        slopes = torch.logspace(0, -1.5, _HEADS)
        self.distance.weight.data = -torch.arange(-_REACH, _REACH + 1).abs()[:, None] * slopes / 2
        self.mix = nn.Sequential(nn.Linear(hidden + inner, hidden), Gelu())
        self.attributes = nn.Linear(2 * hidden, sum(ATTRIBUTE_SIZES))
        self.embed = nn.Linear(3 * hidden, _EMBEDDING)
        # A concept's prototype is its own vector plus its ancestors', so relatives lie close.
        self.prototypes = nn.Parameter(torch.randn(len(hierarchy), _EMBEDDING) * 0.05)
        lineage = torch.zeros(len(hierarchy), len(hierarchy))
        for number, concept in enumerate(hierarchy.concepts):
            for depth, name in enumerate(hierarchy.lineage(concept.name)):
                lineage[number, hierarchy.index[name]] = 0.5**depth
        self.register_buffer("lineage", lineage, persistent=False)

    def tags(self, encoded: Encoded) -> Tensor:
        """``[sentences, words, 3]``: whether a word begins or continues a finding's name."""
        lexical = _LEXICAL_SCALE * normalize(encoded.lexical, dim=-1)
        return self.tagger(torch.cat([encoded.words, lexical], -1))

    def topics(self, encoded: Encoded) -> Tensor:
        """``[sentences, hidden]`` of unit length, for comparing histories."""
        return normalize(self.topic(encoded.sentence.chunk(2, -1)[1]), dim=-1)

    def describe(self, encoded: Encoded, mentions: Tensor) -> Described:
        """``mentions`` is ``[mentions, 3]``: the sentence, and the range of words."""
        rows, starts, ends = mentions.unbind(-1)
        words = encoded.words[rows]  # [mentions, words, hidden]
        positions = torch.arange(words.shape[1], device=mentions.device)
        offset = (positions - starts[:, None]).clamp(max=0) + (positions - ends[:, None] + 1).clamp(
            min=0
        )
        inside = normalize((offset == 0).float(), p=1, dim=-1)[:, None]  # [mentions, 1, words]
        name = (inside @ words)[:, 0]
        lexical = normalize((inside @ encoded.lexical[rows])[:, 0], dim=-1)

        # Mentions are far fewer than words, so the key and value weights are applied on their side.
        # The keys' bias is the same for every word, and the softmax cancels it.
        to_key, to_value = self.key_value.weight.view(2, _HEADS, _HEAD_SIZE, -1)
        query = self.query(name).view(-1, _HEADS, _HEAD_SIZE) / _HEAD_SIZE**0.5
        attention = words @ torch.einsum("mhd,hdc->mch", query, to_key)  # [mentions, words, heads]
        attention = attention + self.distance(offset.clamp(-_REACH, _REACH) + _REACH)
        attention = attention.masked_fill(~encoded.mask[rows, :, None], -torch.inf).softmax(1)
        seen = torch.einsum("mhc,hdc->mhd", attention.mT @ words, to_value).flatten(1)
        context = self.mix(torch.cat([name, seen + self.key_value.bias.chunk(2)[1]], -1))

        meaning = normalize(
            self.embed(torch.cat([name, context, _LEXICAL_SCALE * lexical], -1)), dim=-1
        )
        return Described(
            _CONCEPT_SCALE * meaning @ normalize(self.lineage @ self.prototypes, dim=-1).T,
            self.attributes(torch.cat([name, context], -1)),
            # The backbone's own word vectors keep apart what training never named.
            torch.cat([meaning, lexical], -1) / 2**0.5,
        )

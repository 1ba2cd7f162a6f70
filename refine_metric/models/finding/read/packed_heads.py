"""The reader's heads for scoring on a CPU: the arithmetic of ``ReaderHeads``, with no padding.

The products are left to torch's default. oneDNN is a little faster on a shape that it knows, but a
batch is too little work to repay the plans that it makes for new ones.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, embedding_bag, linear, normalize

from refine_metric.models.finding.read.network import (
    LEXICAL_SCALE,
    Classifier,
    Described,
    ReaderHeads,
    offsets_from,
)


@dataclass(frozen=True)
class Packed:
    """A batch's words, end to end. The last row is zeros, and the padding points to it."""

    words: Tensor  # [rows, hidden], in context
    lexical: Tensor  # [rows, hidden], out of context
    tagging: Tensor  # [rows, size], what the tagger's first layer makes of those
    rows: Tensor  # [sentences, words], each word's row
    mask: Tensor  # [sentences, words]
    sentence: Tensor  # [sentences, 2 * hidden]


class _Means:
    """Gives the mean of a table's rows for each run of ``members``, and zeros for an empty run."""

    def __init__(self, members: np.ndarray, starts: np.ndarray) -> None:
        sizes = np.diff(starts, append=len(members))
        shares = 1 / sizes.repeat(sizes).astype(np.float32)
        self._members, self._starts, self._shares = map(torch.from_numpy, (members, starts, shares))

    def __call__(self, table: Tensor) -> Tensor:
        # torch has a fast kernel only for sums.
        return embedding_bag(
            self._members, table, self._starts, mode="sum", per_sample_weights=self._shares
        )


class _Attention(nn.Module):
    """``Classifier.look`` before its mixing, with the heads of all classifiers side by side."""

    def __init__(self, classifiers: list[Classifier]) -> None:
        super().__init__()
        self._to_key, self._to_value = torch.cat([c.to_key_and_value() for c in classifiers], 1)
        self._to_key = self._to_key / self._to_key.shape[1] ** 0.5  # [heads, size, hidden]
        self._to_value = self._to_value.mT.contiguous()  # [heads, hidden, size]
        self._bias = torch.cat([c.key_value.bias.chunk(2)[1] for c in classifiers])
        self._distance = torch.cat([c.distance.weight for c in classifiers], 1)
        self._query = torch.cat([c.query.weight for c in classifiers])
        self._query_bias = torch.cat([c.query.bias for c in classifiers])

    def forward(self, name: Tensor, words: Tensor, offset: Tensor, mask: Tensor) -> Tensor:
        reach = len(self._distance) // 2
        query = linear(name, self._query, self._query_bias).unflatten(1, self._to_key.shape[:2])
        wanted = (query.transpose(0, 1) @ self._to_key).transpose(0, 1)  # [mentions, heads, hidden]
        near = embedding(offset.clamp(-reach, reach) + reach, self._distance)
        near.masked_fill_(~mask[:, :, None], -torch.inf)
        attention = near.baddbmm_(words, wanted.mT).mT.softmax(-1)  # [mentions, heads, words]
        seen = (attention @ words).transpose(0, 1) @ self._to_value  # [heads, mentions, size]
        return seen.transpose(0, 1).flatten(1) + self._bias


class PackedHeads(nn.Module):
    """Stands in for heads whose weights will not change again."""

    def __init__(self, heads: ReaderHeads) -> None:
        super().__init__()
        self._own, self.attribute_sizes = heads, heads.attribute_sizes
        first: Any = heads.tagger[0]
        self._tag_words, self._tag_lexical = (w.contiguous() for w in first.weight.chunk(2, 1))
        self._tag_bias = first.bias
        classifiers: list[Classifier] = [heads] if heads.where is None else [heads, heads.where]
        self.attention = _Attention(classifiers)
        with torch.autocast("cpu", enabled=False):  # the caller may be in mixed precision
            # For each classifier, [size, classes]: a meaning times this gives the logits.
            self._prototypes = [c.logits(torch.eye(c.prototypes.shape[1])) for c in classifiers]

    def encode(
        self, backbone: Any, input_ids: Tensor, owners: Tensor, word_numbers: Tensor
    ) -> Packed:
        own, (count, width), owner = self._own, owners.shape, owners.numpy()
        output = backbone(input_ids=input_ids, attention_mask=(owners != 0).long())
        states = output.last_hidden_state.float().flatten(0, 1)

        pieces, flat = np.flatnonzero(owner > 0), owner.ravel()
        firsts = np.flatnonzero(flat[pieces] != flat[pieces - 1])  # of each word, among the pieces
        size = len(firsts) + 1
        rows = np.full((count, len(word_numbers)), size - 1)
        rows[pieces[firsts] // width, flat[pieces[firsts]] - 1] = np.arange(len(firsts))
        starts = np.append(firsts, len(pieces))
        # Means are taken of each word's tokens, then of each [CLS], then of each sentence's tokens.
        lengths = np.append(np.ones(count, np.int64), np.count_nonzero(owner, 1))
        tokens = np.concatenate([pieces, np.arange(count) * width, np.flatnonzero(owner)])
        bags = np.append(starts, len(pieces) + lengths.cumsum() - lengths)

        means = _Means(tokens, bags)(states)
        if own.spelling is not None:
            buckets = own.spelling.buckets(input_ids, owners).numpy().ravel()[tokens]
            means += own.spelling.widen(_Means(buckets, bags)(own.spelling.table.weight))
        # Pieces recur, and a product of their mean is the mean of their products.
        distinct, which = np.unique(input_ids.numpy().ravel()[pieces], return_inverse=True)
        vectors = backbone.get_input_embeddings()(torch.from_numpy(distinct))
        means_of_words = _Means(which, bags[:size])
        lexical, tagging = (
            means_of_words(vectors),
            means_of_words(linear(vectors, self._tag_lexical)),
        )
        sentence = torch.cat(means[size:].chunk(2), -1)
        places = torch.from_numpy(rows)
        return Packed(means[:size], lexical, tagging, places, places < size - 1, sentence)

    def tags(self, packed: Packed) -> Tensor:
        scale = LEXICAL_SCALE / packed.lexical.norm(dim=-1, keepdim=True).clamp_(min=1e-12)
        hidden = linear(packed.words, self._tag_words, self._tag_bias).addcmul_(
            packed.tagging, scale
        )
        _, gelu, last = self._own.tagger
        return embedding(packed.rows, last(gelu(hidden)))

    def kinds_and_traits(self, packed: Any) -> tuple[Tensor, ...]:
        return self._own.kinds_and_traits(packed)

    def topics(self, packed: Any) -> Tensor:
        return self._own.topics(packed)

    def sentence_sites(self, packed: Packed) -> Tensor | None:
        if (where := self._own.where) is None:
            return None
        prototypes, first = self._prototypes[1], packed.sentence.chunk(2, -1)[0]
        logits = normalize(where.word(packed.words), dim=-1) @ prototypes
        logits[-1] = -torch.inf
        best = embedding(packed.rows, logits).amax(1)
        best[:, 0] = normalize(where.word(first), dim=-1) @ prototypes[:, 0]
        return best

    def describe(self, packed: Packed, mentions: Tensor) -> Described:
        own, sentences = self._own, mentions[:, 0]
        rows, offset = packed.rows[sentences], offsets_from(mentions, packed.mask.shape[1])
        lengths = mentions[:, 2] - mentions[:, 1]
        means = _Means(rows[offset == 0].numpy(), (lengths.cumsum(0) - lengths).numpy())
        name, lexical = means(packed.words), normalize(means(packed.lexical), dim=-1)
        words, mask = embedding(rows, packed.words), packed.mask[sentences]
        seen = self.attention(name, words, offset, mask).chunk(len(self._prototypes), 1)

        context = own.mix(torch.cat([name, seen[0]], -1))
        meaning = own.meaning(name, context, lexical)
        sites = several = None
        if own.where is not None:
            around = own.where.mix(torch.cat([name, seen[1]], -1))
            sites = own.where.meaning(name, around, lexical) @ self._prototypes[1]
            several = own.where.several(around)[:, 0]
        attributes = own.attributes(torch.cat([name, context], -1))
        observations = meaning @ self._prototypes[0]
        return Described.of(observations, attributes, meaning, lexical, sites, several)

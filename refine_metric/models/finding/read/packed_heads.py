"""The reader's heads for scoring on a CPU: the arithmetic of ``ReaderHeads``, with no padding."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, embedding_bag, normalize

from refine_metric.models.finding.read.network import (
    LEXICAL_SCALE,
    Classifier,
    Described,
    ReaderHeads,
    offsets_from,
)
from refine_metric.models.linear import PackedLinear, whole_steps, with_whole_steps


@dataclass(frozen=True)
class Packed:
    """A batch's words, end to end. Rows of zeros follow, and the padding points to the last."""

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


class _Product(nn.Module):
    """A linear layer through oneDNN, for any number of rows."""

    def __init__(self, weight: Tensor, bias: Tensor | None = None, gelu: bool = False) -> None:
        super().__init__()
        linear = nn.Linear(*weight.shape[::-1], bias=False, device="meta")
        linear.weight = nn.Parameter(weight.contiguous(), requires_grad=False)
        linear.register_parameter("bias", None if bias is None else nn.Parameter(bias, False))
        self._packed = PackedLinear(linear, gelu)

    def forward(self, rows: Tensor) -> Tensor:
        return self._packed.forward(with_whole_steps(rows))[: len(rows)]


def _product(linear: Any, gelu: bool = False) -> _Product:
    return _Product(linear.weight, linear.bias, gelu)


class _Classifier(nn.Module):
    def __init__(self, own: Classifier) -> None:
        super().__init__()
        self.mix, self.embed = _product(own.mix[0], gelu=True), _product(own.embed)
        with torch.autocast("cpu", enabled=False):  # the caller may be in mixed precision
            self.logits = _Product(own.logits(torch.eye(own.prototypes.shape[1])).T)

    def forward(self, name: Tensor, seen: Tensor, lexical: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each name's context, its meaning, and the logits of the classes."""
        context = self.mix(torch.cat([name, seen], -1))
        joined = torch.cat([name, context, LEXICAL_SCALE * lexical], -1)
        meaning = normalize(self.embed(joined), dim=-1)
        return context, meaning, self.logits(meaning)


class _Attention(nn.Module):
    """``Classifier.look`` before its mixing, with the heads of all classifiers side by side."""

    def __init__(self, classifiers: list[Classifier]) -> None:
        super().__init__()
        self._to_key, self._to_value = torch.cat([c.to_key_and_value() for c in classifiers], 1)
        self._to_key = self._to_key / self._to_key.shape[1] ** 0.5  # [heads, size, hidden]
        self._to_value = self._to_value.mT.contiguous()  # [heads, hidden, size]
        self._bias = torch.cat([c.key_value.bias.chunk(2)[1] for c in classifiers])
        self._distance = torch.cat([c.distance.weight for c in classifiers], 1)
        self.query = _Product(
            torch.cat([c.query.weight for c in classifiers]),
            torch.cat([c.query.bias for c in classifiers]),
        )

    def forward(self, name: Tensor, words: Tensor, offset: Tensor, mask: Tensor) -> Tensor:
        reach = len(self._distance) // 2
        query = self.query(name).unflatten(1, self._to_key.shape[:2]).transpose(0, 1)
        wanted = (query @ self._to_key).transpose(0, 1)  # [mentions, heads, hidden]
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
        in_context, lexical = first.weight.chunk(2, 1)
        self.tag_words, self.tag_lexical = _Product(in_context, first.bias), _Product(lexical)
        self.topic, self.attributes = _product(heads.topic), _product(heads.attributes)
        classifiers: list[Classifier] = [heads]
        if heads.where is not None:
            classifiers.append(heads.where)
            word = heads.where.word
            self.site_of_word = nn.Sequential(_product(word[0], gelu=True), _product(word[2]))
        if heads.spelling is not None:
            self.widen = _product(heads.spelling.widen)
        self.attention = _Attention(classifiers)
        self.classifiers = nn.ModuleList(map(_Classifier, classifiers))

    def encode(
        self, backbone: Any, input_ids: Tensor, owners: Tensor, word_numbers: Tensor
    ) -> Packed:
        own, (count, width), owner = self._own, owners.shape, owners.numpy()
        output = backbone(input_ids=input_ids, attention_mask=(owners != 0).long())
        states = output.last_hidden_state.float().flatten(0, 1)

        pieces, flat = np.flatnonzero(owner > 0), owner.ravel()
        firsts = np.flatnonzero(flat[pieces] != flat[pieces - 1])  # of each word, among the pieces
        size = whole_steps(len(firsts) + 1)
        rows = np.full((count, len(word_numbers)), size - 1)
        rows[pieces[firsts] // width, flat[pieces[firsts]] - 1] = np.arange(len(firsts))
        starts = np.append(firsts, np.full(size - len(firsts), len(pieces)))
        # Means are taken of each word's tokens, then of each [CLS], then of each sentence's tokens.
        lengths = np.append(np.ones(count, np.int64), np.count_nonzero(owner, 1))
        tokens = np.concatenate([pieces, np.arange(count) * width, np.flatnonzero(owner)])
        bags = np.append(starts, len(pieces) + lengths.cumsum() - lengths)

        means = _Means(tokens, bags)(states)
        if own.spelling is not None:
            buckets = own.spelling.buckets(input_ids, owners).numpy().ravel()[tokens]
            means += self.widen(_Means(buckets, bags)(own.spelling.table.weight))
        # Pieces recur, and a product of their mean is the mean of their products.
        distinct, which = np.unique(input_ids.numpy().ravel()[pieces], return_inverse=True)
        vectors = backbone.get_input_embeddings()(torch.from_numpy(distinct))
        means_of_words = _Means(which, bags[:size])
        lexical, tagging = means_of_words(vectors), means_of_words(self.tag_lexical(vectors))
        sentence = torch.cat(means[size:].chunk(2), -1)
        places = torch.from_numpy(rows)
        return Packed(means[:size], lexical, tagging, places, places < size - 1, sentence)

    def tags(self, packed: Packed) -> Tensor:
        scale = LEXICAL_SCALE / packed.lexical.norm(dim=-1, keepdim=True).clamp_(min=1e-12)
        hidden = self.tag_words(packed.words).addcmul_(packed.tagging, scale)
        _, gelu, last = self._own.tagger
        return embedding(packed.rows, last(gelu(hidden)))

    def kinds_and_traits(self, packed: Any) -> tuple[Tensor, ...]:
        return self._own.kinds_and_traits(packed)

    def topics(self, packed: Packed) -> Tensor:
        return normalize(self.topic(packed.sentence.chunk(2, -1)[1].contiguous()), dim=-1)

    def sentence_sites(self, packed: Packed) -> Tensor | None:
        if self._own.where is None:
            return None
        where: Any = self.classifiers[1]
        logits, whole = (
            where.logits(normalize(self.site_of_word(states), dim=-1))
            for states in (packed.words, packed.sentence.chunk(2, -1)[0].contiguous())
        )
        logits[-1] = -torch.inf
        best = embedding(packed.rows, logits).amax(1)
        best[:, 0] = whole[:, 0]
        return best

    def describe(self, packed: Packed, mentions: Tensor) -> Described:
        sentences, offset = mentions[:, 0], offsets_from(mentions, packed.mask.shape[1])
        rows, lengths = packed.rows[sentences], mentions[:, 2] - mentions[:, 1]
        means = _Means(rows[offset == 0].numpy(), (lengths.cumsum(0) - lengths).numpy())
        name, lexical = means(packed.words), normalize(means(packed.lexical), dim=-1)
        seen = self.attention(name, embedding(rows, packed.words), offset, packed.mask[sentences])
        (context, meaning, observations), *placed = (
            classifier(name, own, lexical)
            for classifier, own in zip(
                self.classifiers, seen.chunk(len(self.classifiers), 1), strict=True
            )
        )
        sites = several = None
        if (where := self._own.where) is not None:
            ((around, _, sites),) = placed
            several = where.several(around)[:, 0]
        attributes = self.attributes(torch.cat([name, context], -1))
        return Described.of(observations, attributes, meaning, lexical, sites, several)

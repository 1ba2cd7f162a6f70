"""The heads that turn the encoder's states into findings and sentence judgements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize

from refine_metric.models.finding.schema import Schema

OUTSIDE, BEGIN, INSIDE = range(3)
NO_SITE = ""  # the first class of the site heads

_EMBEDDING, _HEADS, _HEAD_SIZE, _REACH = 128, 8, 32, 24
_COSINE_SCALE = 16.0
LEXICAL_SCALE = 8.0  # about the length of a contextual state
_SPELLING_SIZE, _SPELLING_SCALE, _SPELLING_DROPOUT = 48, 4.0, 0.15
_PRIME = 30_529  # above the size of a BERT vocabulary, so that few pairs of pieces collide


@dataclass(frozen=True)
class Encoded:
    words: Tensor  # [sentences, words, hidden], in context
    lexical: Tensor  # [sentences, words, hidden], out of context
    mask: Tensor  # [sentences, words]
    sentence: Tensor  # [sentences, 2 * hidden]


@dataclass(frozen=True)
class Described:
    observations: Tensor  # [mentions, observations], logits
    attributes: Tensor  # [mentions, sum(attribute_sizes)], logits
    embedding: Tensor  # [mentions, size], of unit length
    sites: Tensor | None  # [mentions, 1 + sites], logits
    several: Tensor | None  # [mentions], the logit that it is in several organs

    @classmethod
    def of(
        cls,
        observations: Tensor,
        attributes: Tensor,
        meaning: Tensor,
        lexical: Tensor,
        sites: Tensor | None,
        several: Tensor | None,
    ) -> "Described":
        # The backbone's own word vectors keep apart what training never named.
        embedding = torch.cat([meaning, lexical], -1) / 2**0.5
        return cls(observations, attributes, embedding, sites, several)


def offsets_from(mentions: Tensor, words: int) -> Tensor:
    """``[mentions, words]``: how far each word is before or after the name, and 0 inside it."""
    positions = torch.arange(words, device=mentions.device)
    before, after = positions - mentions[:, 1:2], positions - mentions[:, 2:] + 1
    return before.clamp(max=0) + after.clamp(min=0)


class Gelu(nn.Module):
    """GELU on a transposed view, which torch does not hand to oneDNN.

    oneDNN keeps a plan for every shape. Batches come in hundreds of shapes, and over a long run
    those plans fragment the heap by up to a gigabyte.
    """

    def forward(self, values: Tensor) -> Tensor:
        return gelu(values.mT).mT


class _Spelling(nn.Module):
    """A trained vector for each piece of a word, told apart by the piece before it.

    The backbone splits "cholelithiasis" into pieces that mean nothing to it. A table learns such
    words from a few sentences each, which an adapter does not.
    """

    def __init__(self, buckets: int, hidden: int) -> None:
        super().__init__()
        self.table = nn.Embedding(buckets, _SPELLING_SIZE)
        self.widen = nn.Linear(_SPELLING_SIZE, hidden, bias=False)
        self.dropout = nn.Dropout1d(_SPELLING_DROPOUT)  # of whole tokens, so context still counts
        nn.init.zeros_(self.table.weight)
        nn.init.orthogonal_(self.widen.weight, _SPELLING_SCALE)

    def forward(self, input_ids: Tensor, owners: Tensor) -> Tensor:
        return self.widen(self.dropout(self.table(self.buckets(input_ids, owners))))

    def buckets(self, input_ids: Tensor, owners: Tensor) -> Tensor:
        # Only within a word: in a batch's longest row, [SEP] rolls round to stand before [CLS].
        before = input_ids.roll(1, 1) * ((owners.roll(1, 1) == owners) & (owners > 0))
        return (before * _PRIME + input_ids) % self.table.num_embeddings


class Classifier(nn.Module):
    """Looks over a sentence from a finding's name, and compares what it sees with prototypes."""

    lineage: Tensor

    def __init__(
        self, hidden: int, classes: Sequence[str], lineage: Callable[[str], Sequence[str]]
    ) -> None:
        super().__init__()
        inner = _HEADS * _HEAD_SIZE
        self.classes = tuple(classes)
        self.query = nn.Linear(hidden, inner)
        self.key_value = nn.Linear(hidden, 2 * inner)
        self.distance = nn.Embedding(2 * _REACH + 1, _HEADS)
        slopes = torch.logspace(0, -1.5, _HEADS)
        self.distance.weight.data = -torch.arange(-_REACH, _REACH + 1).abs()[:, None] * slopes / 2
        self.mix = nn.Sequential(nn.Linear(hidden + inner, hidden), Gelu())
        self.embed = nn.Linear(3 * hidden, _EMBEDDING)
        # A prototype is its class's own vector plus its ancestors', so relatives lie close.
        self.prototypes = nn.Parameter(torch.randn(len(classes), _EMBEDDING) * 0.05)
        numbers = {name: number for number, name in enumerate(classes)}
        weights = torch.zeros(len(classes), len(classes))
        for name, number in numbers.items():
            for depth, ancestor in enumerate(a for a in lineage(name) if a in numbers):
                weights[number, numbers[ancestor]] = 0.5**depth
        self.register_buffer("lineage", weights, persistent=False)

    def to_key_and_value(self) -> Tensor:
        return self.key_value.weight.view(2, _HEADS, _HEAD_SIZE, -1)

    def look(self, name: Tensor, words: Tensor, offset: Tensor, mask: Tensor) -> Tensor:
        """``[mentions, hidden]``: each name, mixed with the words that qualify it."""
        # Mentions are far fewer than words, so the key and value weights are applied on their side.
        # The keys' bias is the same for every word, and the softmax cancels it.
        to_key, to_value = self.to_key_and_value()
        query = self.query(name).view(-1, _HEADS, _HEAD_SIZE) / _HEAD_SIZE**0.5
        attention = words @ torch.einsum("mhd,hdc->mch", query, to_key)  # [mentions, words, heads]
        attention = attention + self.distance(offset.clamp(-_REACH, _REACH) + _REACH)
        attention = attention.masked_fill(~mask[:, :, None], -torch.inf).softmax(1)
        seen = torch.einsum("mhc,hdc->mhd", attention.mT @ words, to_value).flatten(1)
        return self.mix(torch.cat([name, seen + self.key_value.bias.chunk(2)[1]], -1))

    def meaning(self, name: Tensor, context: Tensor, lexical: Tensor) -> Tensor:
        seen = torch.cat([name, context, LEXICAL_SCALE * lexical], -1)
        return normalize(self.embed(seen), dim=-1)

    def logits(self, meaning: Tensor) -> Tensor:
        return _COSINE_SCALE * meaning @ normalize(self.lineage @ self.prototypes, dim=-1).T


class _SiteHeads(Classifier):
    """Where a finding is, read apart from what it is, and the sites that a sentence is about."""

    def __init__(self, hidden: int, schema: Schema) -> None:
        sites = schema.sites
        super().__init__(
            hidden, (NO_SITE, *sites.names), lambda name: sites.lineage(name) if name else [name]
        )
        self.several = nn.Linear(hidden, 1)
        self.word = nn.Sequential(
            nn.Linear(hidden, _EMBEDDING), Gelu(), nn.Linear(_EMBEDDING, _EMBEDDING)
        )

    def of_sentences(self, encoded: Encoded) -> Tensor:
        """``[sentences, 1 + sites]``: each site's logit is that of the word that names it best."""
        logits = self.logits(normalize(self.word(encoded.words), dim=-1))
        named = logits[..., 1:].masked_fill(~encoded.mask[..., None], -torch.inf).amax(1)
        whole = self.logits(normalize(self.word(encoded.sentence.chunk(2, -1)[0]), dim=-1))
        return torch.cat([whole[:, :1], named], -1)


class ReaderHeads(Classifier):
    """Every size comes from the schema. With ``buckets=0`` no spelling is learned."""

    def __init__(self, hidden: int, schema: Schema, buckets: int) -> None:
        super().__init__(hidden, schema.concepts.observations, schema.concepts.lineage)
        attributes = schema.attributes
        self.attribute_sizes = (*map(len, attributes.choices.values()), len(attributes.flags))
        self.sentence_sizes = (len(attributes.kinds), len(attributes.traits))
        self.tagger = nn.Sequential(
            nn.Linear(2 * hidden, _EMBEDDING), Gelu(), nn.Linear(_EMBEDDING, 3)
        )
        self.sentence = nn.Linear(2 * hidden, sum(self.sentence_sizes))
        self.topic = nn.Linear(hidden, hidden, bias=False)
        nn.init.eye_(self.topic.weight)
        self.attributes = nn.Linear(2 * hidden, sum(self.attribute_sizes))
        self.where = _SiteHeads(hidden, schema) if schema.concepts.reads_sites else None
        self.spelling = _Spelling(buckets, hidden) if buckets else None

    def encode(
        self, backbone: Any, input_ids: Tensor, owners: Tensor, word_numbers: Tensor
    ) -> Encoded:
        """Run the backbone on a batch of ``WordPieces``, and pool its states by word."""
        attended = owners != 0
        output = backbone(input_ids=input_ids, attention_mask=attended.long())
        states = output.last_hidden_state.float()
        if self.spelling is not None:
            states = states + self.spelling(input_ids, owners)
        # [sentences, words, tokens]
        member = (owners[:, None, :] == word_numbers[None, :, None]).float()
        pooling = normalize(member, p=1, dim=-1)
        mean = (normalize(attended.float(), p=1, dim=-1)[:, None] @ states)[:, 0]
        return Encoded(
            pooling @ states,
            pooling @ backbone.get_input_embeddings()(input_ids).float(),
            member.any(-1),
            torch.cat([states[:, 0], mean], -1),
        )

    def tags(self, encoded: Encoded) -> Tensor:
        """``[sentences, words, 3]``: whether a word begins or continues a finding's name."""
        lexical = LEXICAL_SCALE * normalize(encoded.lexical, dim=-1)
        return self.tagger(torch.cat([encoded.words, lexical], -1))

    def kinds_and_traits(self, encoded: Encoded) -> tuple[Tensor, ...]:
        """Logits, ``[sentences, kinds]`` and ``[sentences, traits]``."""
        return self.sentence(encoded.sentence).split(self.sentence_sizes, -1)

    def topics(self, encoded: Encoded) -> Tensor:
        """``[sentences, hidden]`` of unit length, for comparing histories."""
        return normalize(self.topic(encoded.sentence.chunk(2, -1)[1]), dim=-1)

    def sentence_sites(self, encoded: Encoded) -> Tensor | None:
        return None if self.where is None else self.where.of_sentences(encoded)

    def describe(self, encoded: Encoded, mentions: Tensor) -> Described:
        """``mentions`` is ``[mentions, 3]``: the sentence, and the range of words."""
        rows = mentions[:, 0]
        words, mask = encoded.words[rows], encoded.mask[rows]  # [mentions, words, hidden]
        offset = offsets_from(mentions, words.shape[1])
        inside = normalize((offset == 0).float(), p=1, dim=-1)[:, None]  # [mentions, 1, words]
        name = (inside @ words)[:, 0]
        lexical = normalize((inside @ encoded.lexical[rows])[:, 0], dim=-1)

        context = self.look(name, words, offset, mask)
        meaning = self.meaning(name, context, lexical)
        sites = several = None
        if self.where is not None:
            around = self.where.look(name, words, offset, mask)
            sites = self.where.logits(self.where.meaning(name, around, lexical))
            several = self.where.several(around)[:, 0]
        attributes = self.attributes(torch.cat([name, context], -1))
        return Described.of(self.logits(meaning), attributes, meaning, lexical, sites, several)

"""BERT's forward pass for scoring: with no padding on a CPU, and in fixed shapes on a GPU."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers.modeling_outputs import BaseModelOutput

from refine_metric.models.linear import ONEDNN, PackedLinear, with_whole_steps

Runs = list[tuple[int, int]]  # consecutive sentences of one length: how many, and their length


class Bert(nn.Module):
    """What every forward pass shares. It is called as a backbone of transformers is."""

    def __init__(self, bert: Any) -> None:
        super().__init__()
        self.embeddings, self.heads = bert.embeddings, bert.config.num_attention_heads

    def get_input_embeddings(self) -> nn.Module:
        return self.embeddings.word_embeddings

    def embed(self, tokens: Tensor, positions: Tensor) -> Tensor:
        own = self.embeddings
        typed = own.word_embeddings(tokens) + own.token_type_embeddings.weight[0]
        return own.LayerNorm(typed + own.position_embeddings(positions))


class UnpaddedBert(Bert):
    """Lays a batch's tokens end to end. It is quickest if like lengths are neighbours."""

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> BaseModelOutput:
        lengths = attention_mask.sum(1).tolist()
        runs = [(len(list(run)), length) for length, run in groupby(lengths)]
        rows, positions = attention_mask.nonzero(as_tuple=True)
        states = self.transform(self.embed(input_ids[rows, positions], positions), runs)
        padded = states.new_zeros(*input_ids.shape, states.shape[-1])
        return BaseModelOutput(padded.index_put_((rows, positions), states))

    def transform(self, embedded: Tensor, runs: Runs) -> Tensor:
        """``[tokens, hidden]``, through every layer."""
        raise NotImplementedError


class PackedBert(UnpaddedBert):
    def __init__(self, bert: Any, fp32: bool) -> None:
        super().__init__(bert)
        self.layers = nn.ModuleList(_Layer(own, fp32 and ONEDNN) for own in bert.encoder.layer)

    def transform(self, embedded: Tensor, runs: Runs) -> Tensor:
        states = with_whole_steps(embedded)
        for layer in self.layers:
            states = layer(states, partial(self._attend, runs=runs))
        return states[: len(embedded)]

    def _attend(self, projected: Tensor, runs: Runs) -> Tensor:
        attended = projected.new_empty(len(projected), projected.shape[1] // 3)
        start = 0
        for count, length in runs:
            own = slice(start, start := start + count * length)
            mixed = _attention(projected[own].view(count, length, -1), self.heads)
            attended[own].view_as(mixed).copy_(mixed)
        attended[start:] = 0
        return attended


class PaddedBert(Bert):
    """Attends once a layer, and reads no value back from the device."""

    def __init__(self, bert: Any) -> None:
        super().__init__(bert)
        self.layers = nn.ModuleList(_Layer(own, onednn=False) for own in bert.encoder.layer)

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> BaseModelOutput:
        states = self.embed(input_ids, torch.arange(input_ids.shape[1], device=input_ids.device))
        mask = states.new_zeros(input_ids.shape).masked_fill_(attention_mask == 0, -torch.inf)
        for layer in self.layers:
            states = layer(states, partial(self._attend, mask=mask[:, None, None]))
        return BaseModelOutput(states)

    def _attend(self, projected: Tensor, mask: Tensor) -> Tensor:
        return _attention(projected, self.heads, mask).flatten(2)


def _attention(projected: Tensor, heads: int, mask: Tensor | None = None) -> Tensor:
    """``[sentences, tokens, 3 * hidden]`` to ``[sentences, tokens, heads, size]``."""
    query, key, value = projected.unflatten(2, (3, heads, -1)).permute(2, 0, 3, 1, 4)
    return scaled_dot_product_attention(query, key, value, mask).transpose(1, 2)


def query_key_value(layer: Any) -> nn.Linear:
    """A BERT layer's three projections as one."""
    own = layer.attention.self
    parts = own.query, own.key, own.value
    joined = nn.Linear(own.query.in_features, 3 * own.query.out_features, device="meta")
    joined.weight = nn.Parameter(torch.cat([part.weight.data for part in parts]))
    joined.bias = nn.Parameter(torch.cat([part.bias.data for part in parts]))
    return joined


class _Layer(nn.Module):
    def __init__(self, layer: Any, onednn: bool) -> None:
        super().__init__()

        def linear(own: nn.Linear) -> nn.Module:
            return PackedLinear(own) if onednn else own

        widen = layer.intermediate.dense
        self.project = linear(query_key_value(layer))
        self.mix = linear(layer.attention.output.dense)
        self.widen = PackedLinear(widen, gelu=True) if onednn else nn.Sequential(widen, nn.GELU())
        self.narrow = linear(layer.output.dense)
        self.first_norm, self.last_norm = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def forward(self, states: Tensor, attend: Callable[[Tensor], Tensor]) -> Tensor:
        states = self.first_norm(self.mix(attend(self.project(states))).add_(states))
        return self.last_norm(self.narrow(self.widen(states)).add_(states))

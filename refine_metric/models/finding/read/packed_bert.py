"""BERT's forward pass for scoring, which spends no work on padding."""

from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers.modeling_outputs import BaseModelOutput

from refine_metric.models.finding.read.network import Gelu

Runs = list[tuple[int, int]]  # consecutive sentences of one length: how many, and their length


def packed(backbone: Any) -> nn.Module:
    """A module that gives the same states, or the backbone itself if it is no plain BERT."""
    config = backbone.config
    absolute = getattr(config, "position_embedding_type", "absolute") == "absolute"
    plain = config.model_type == "bert" and config.hidden_act == "gelu" and not config.is_decoder
    return PackedBert(backbone) if plain and absolute else backbone


class PackedBert(nn.Module):
    """Lays a batch's tokens end to end. It is quickest if like lengths are neighbours."""

    def __init__(self, bert: Any) -> None:
        super().__init__()
        self.embeddings = bert.embeddings
        self.layers = nn.ModuleList(
            _Layer(layer, bert.config.num_attention_heads) for layer in bert.encoder.layer
        )

    def get_input_embeddings(self) -> nn.Module:
        return self.embeddings.word_embeddings

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> BaseModelOutput:
        lengths = attention_mask.sum(1).tolist()
        runs = [(len(list(run)), length) for length, run in groupby(lengths)]
        rows, positions = attention_mask.nonzero(as_tuple=True)
        tokens = input_ids[rows, positions][None]
        states = self.embeddings(
            input_ids=tokens, token_type_ids=torch.zeros_like(tokens), position_ids=positions[None]
        )[0]  # [tokens, hidden]
        for layer in self.layers:
            states = layer(states, runs)
        padded = states.new_zeros(*input_ids.shape, states.shape[-1])
        return BaseModelOutput(padded.index_put_((rows, positions), states))


class _Layer(nn.Module):
    def __init__(self, layer: Any, heads: int) -> None:
        super().__init__()
        own = layer.attention.self
        parts = own.query, own.key, own.value
        self.query_key_value = nn.Linear(own.query.in_features, 3 * own.query.out_features)
        self.query_key_value.weight.data = torch.cat([part.weight for part in parts])
        self.query_key_value.bias.data = torch.cat([part.bias for part in parts])
        self.heads, self.attention_output = heads, layer.attention.output
        self.intermediate = nn.Sequential(layer.intermediate.dense, Gelu())
        self.output = layer.output

    def forward(self, states: Tensor, runs: Runs) -> Tensor:
        projected = self.query_key_value(states).split([count * length for count, length in runs])
        attended = []
        for run, part in zip(runs, projected, strict=True):
            query, key, value = part.view(*run, 3, self.heads, -1).permute(2, 0, 3, 1, 4)
            mixed = scaled_dot_product_attention(query, key, value)  # [count, heads, length, size]
            attended.append(mixed.transpose(1, 2).reshape(len(part), -1))
        states = self.attention_output(torch.cat(attended), states)
        return self.output(self.intermediate(states), states)

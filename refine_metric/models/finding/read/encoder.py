"""Choosing the forward pass that runs a backbone fastest."""

from typing import Any

from torch import nn

from refine_metric.models.finding.read.packed_bert import PackedBert, PaddedBert
from refine_metric.models.runtime import Runtime


def encoder_of(backbone: Any, runtime: Runtime) -> nn.Module:
    """A module that gives the backbone's states, on the runtime's device and in its precision."""
    config = backbone.config
    absolute = getattr(config, "position_embedding_type", "absolute") == "absolute"
    bert = config.model_type == "bert" and config.hidden_act == "gelu" and not config.is_decoder
    if runtime.backend == "onnx":
        if not (bert and absolute):
            raise ValueError("backend='onnx' runs only a plain BERT backbone. Use 'torch'.")
        from refine_metric.models.finding.read.onnx_bert import OnnxBert

        return runtime.place(OnnxBert(backbone, int8=runtime.precision == "int8"))
    if not (bert and absolute):
        return runtime.place(backbone)
    if runtime.on_gpu:
        return runtime.place(PaddedBert(backbone))
    return runtime.place(PackedBert(backbone, fp32=runtime.precision == "fp32"))

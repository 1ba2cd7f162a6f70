"""BERT's layers in ONNX Runtime. The graph is built in memory, so nothing is exported or cached."""

import ctypes
import os
from typing import Any
from weakref import WeakSet

import numpy as np
import torch
from torch import Tensor, nn

from refine_metric.extras import import_extra
from refine_metric.models.finding.read.packed_bert import Runs, UnpaddedBert, query_key_value
from refine_metric.models.linear import LEAST_RANGE, LEVELS, quantise

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it reports to its maker unless this is set on import
onnxruntime, onnx = import_extra("onnxruntime", "onnx"), import_extra("onnx", "onnx")
helper = onnx.helper

_FUSED = "com.microsoft"  # the domain of ONNX Runtime's own operators
_OPSETS, _IR_VERSION = {"": 17, _FUSED: 1}, 8

_sessions: WeakSet[Any] = WeakSet()


def _keep_inherited_sessions() -> None:
    """A forked child may run a session, but freeing one would wait for its parent's threads."""
    for session in _sessions:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(session))


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_keep_inherited_sessions)


class OnnxBert(UnpaddedBert):
    def __init__(self, bert: Any, int8: bool) -> None:
        super().__init__(bert)
        graph, states = _Graph(int8), "states"
        for layer in bert.encoder.layer:
            states = graph.layer(states, layer, self.heads)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        # Its threads would go on spinning while torch's run the heads.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.enable_mem_pattern = False  # it would keep a plan for every shape
        onnxruntime.disable_telemetry_events()  # for a process that had already imported it
        model = graph.serialised("states", states, bert.config.hidden_size)
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        _sessions.add(self._session)

    def transform(self, embedded: Tensor, runs: Runs) -> Tensor:
        parts = embedded.split([count * length for count, length in runs])
        states = (
            self._session.run(None, {"states": part.view(*run, -1).numpy()})[0]
            for run, part in zip(runs, parts, strict=True)
        )
        return torch.cat([torch.from_numpy(own).flatten(0, 1) for own in states])


class _Graph:
    """From ``[sentences, tokens, hidden]`` to the same. Each method returns its output's name."""

    def __init__(self, int8: bool) -> None:
        self._int8 = int8
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def layer(self, states: str, layer: Any, heads: int) -> str:
        projected = self._linear(states, query_key_value(layer))
        parts = [f"{projected}_{part}" for part in ("query", "key", "value")]
        self._nodes.append(helper.make_node("Split", [projected], parts, axis=-1))
        attended = self._node("MultiHeadAttention", *parts, num_heads=heads, domain=_FUSED)
        states = self._output(attended, states, layer.attention.output)
        wide = self._node("Gelu", self._linear(states, layer.intermediate.dense), domain=_FUSED)
        return self._output(wide, states, layer.output)

    def serialised(self, first: str, last: str, hidden: int) -> bytes:
        ends = (
            [
                helper.make_tensor_value_info(
                    name, onnx.TensorProto.FLOAT, ["rows", "tokens", hidden]
                )
            ]
            for name in (first, last)
        )
        graph = helper.make_graph(self._nodes, "bert", *ends, initializer=self._constants)
        opsets = [helper.make_opsetid(*opset) for opset in _OPSETS.items()]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
        return model.SerializeToString()

    def _output(self, values: str, residual: str, output: Any) -> str:
        summed, norm = (
            self._node("Add", self._linear(values, output.dense), residual),
            output.LayerNorm,
        )
        return self._node("LayerNormalization", summed, norm.weight, norm.bias, epsilon=norm.eps)

    def _linear(self, values: str, linear: nn.Linear) -> str:
        node = self._node
        if not self._int8:
            return node("Add", node("MatMul", values, linear.weight.T), linear.bias)
        # As in Int8Linear. ONNX Runtime's own dynamic quantisation scales by the batch.
        weight, scales, sums = quantise(linear.weight.data)
        lowest = node("ReduceMin", values, axes=[-1])
        spread = node("Sub", node("ReduceMax", values, axes=[-1]), lowest)
        step = node("Div", node("Max", spread, np.float32(LEAST_RANGE)), np.float32(LEVELS))
        scaled = node("Mul", node("Sub", values, lowest), node("Reciprocal", step))
        levels = node("QuantizeLinear", scaled, np.float32(1), np.uint8(0))
        product = node(
            "MatMulIntegerToFloat", levels, weight.T, np.float32(1), scales, domain=_FUSED
        )
        unscaled = node("Add", node("Mul", product, step), node("Mul", lowest, sums))
        return node("Add", unscaled, linear.bias)

    def _node(self, operator: str, *inputs: str | Tensor | np.generic, **attributes: Any) -> str:
        names = [own if isinstance(own, str) else self._constant(own) for own in inputs]
        output = f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, value: Tensor | np.generic) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else np.asarray(value)
        name = f"constant_{len(self._constants)}"
        self._constants.append(onnx.numpy_helper.from_array(array, name))
        return name

import gc
import multiprocessing
import os
import subprocess
import sys
from copy import deepcopy

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel, BertConfig, MPNetConfig

from refine_metric.models.finding.read.encoder import encoder_of
from refine_metric.models.runtime import Runtime
from tests.support.as_on_a_gpu import AsOnAGpu

CPU = torch.device("cpu")
TINY = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "vocab_size": 99}
TINY |= {"intermediate_size": 128, "initializer_range": 0.1}
SENTENCES = st.lists(st.lists(st.integers(1, 98), min_size=1, max_size=20), min_size=1, max_size=6)
RUNTIMES = {
    "packed": Runtime(CPU),
    "padded": AsOnAGpu(CPU),
    "onnx": Runtime(CPU, backend="onnx"),
    "int8": Runtime(CPU, "int8"),
    "onnx int8": Runtime(CPU, "int8", backend="onnx"),
}


@pytest.fixture(scope="module")
def bert():
    torch.manual_seed(0)
    model = AutoModel.from_config(BertConfig(**TINY)).eval().requires_grad_(False)
    for parameter in model.parameters():
        parameter += 0.1 * torch.randn_like(parameter)  # biases and norms start out idle
    return model


@pytest.fixture(scope="module")
def encoders(bert):
    return {name: encoder_of(deepcopy(bert), runtime) for name, runtime in RUNTIMES.items()}


def states(model, sentences):
    ids = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, sentences)), batch_first=True)
    with torch.inference_mode():
        return model(input_ids=ids, attention_mask=(ids > 0).long()).last_hidden_state[ids > 0]


@pytest.mark.parametrize("name", RUNTIMES)
@given(SENTENCES)
def test_it_gives_the_states_that_transformers_gives(bert, encoders, name, sentences):
    assert type(encoders[name]) is not type(bert)
    tolerance = 0.3 if "int8" in name else 1e-4
    torch.testing.assert_close(
        states(encoders[name], sentences), states(bert, sentences), atol=tolerance, rtol=0
    )


@pytest.mark.parametrize("name", ["int8", "onnx int8"])
@given(SENTENCES)
def test_in_int8_the_batch_changes_no_bit(encoders, name, sentences):
    alone = torch.cat([states(encoders[name], [sentence]) for sentence in sentences])
    assert torch.equal(states(encoders[name], sentences), alone)


@pytest.mark.parametrize(
    "config",
    [
        MPNetConfig(**TINY),
        BertConfig(**TINY, is_decoder=True),
        BertConfig(**TINY, hidden_act="relu"),
    ],
)
def test_other_backbones_keep_their_own_forward_pass(config):
    backbone = AutoModel.from_config(config)
    assert encoder_of(backbone, RUNTIMES["packed"]) is backbone
    with pytest.raises(ValueError, match="only a plain BERT"):
        encoder_of(backbone, RUNTIMES["onnx"])


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
def test_a_forked_child_can_run_and_drop_an_onnx_encoder(bert, monkeypatch):
    monkeypatch.setattr(torch, "get_num_threads", lambda: 2)
    held = [encoder_of(deepcopy(bert), RUNTIMES["onnx"])]
    expected = states(held[0], [[1, 2, 3]])

    def use_and_drop():
        torch.set_num_threads(1)
        assert torch.equal(states(held.pop(), [[1, 2, 3]]), expected)
        gc.collect()

    child = multiprocessing.get_context("fork").Process(target=use_and_drop)
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0


def test_telemetry_is_off_before_onnx_runtime_is_imported_and_a_missing_extra_is_named(tmp_path):
    (tmp_path / "onnxruntime.py").write_text(
        "import os; print(os.environ.get('ORT_DISABLE_TELEMETRY'))\n"
        "raise ModuleNotFoundError(name='onnxruntime')"
    )
    run = subprocess.run(
        [sys.executable, "-c", "import refine_metric.models.finding.read.onnx_bert"],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if not name.startswith("ORT_")},
        capture_output=True,
        text=True,
    )
    assert run.stdout.strip() == "1"
    assert "pip install '.[onnx]'" in run.stderr

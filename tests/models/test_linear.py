import os
import subprocess
import sys

import pytest
import torch
from torch import nn

from refine_metric.models import linear
from refine_metric.models.linear import ONEDNN, Int8Linear, to_int8

pytestmark = pytest.mark.usefixtures("seeded")


@pytest.fixture
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize(("inputs", "bias"), [(64, True), (33, False)])
def test_int8_is_close_for_small_and_large_tokens_alike(inputs, bias):
    exact = nn.Linear(inputs, 48, bias).requires_grad_(False)
    values = (torch.randn(3, 5, inputs) + 1) * torch.tensor([1e-3, 1, 1e3])[:, None, None]
    error = (Int8Linear(exact)(values) - exact(values)).norm(dim=-1)
    assert (error < 0.02 * (values @ exact.weight.T).norm(dim=-1)).all()


@pytest.mark.parametrize("value", [0.0, 2.5])
def test_a_token_of_equal_values_and_an_output_of_no_weights_are_no_division_by_zero(value):
    exact = nn.Linear(64, 8).requires_grad_(False)
    exact.weight[0] = 0
    values = torch.full((1, 64), value)
    torch.testing.assert_close(Int8Linear(exact)(values), exact(values), atol=0.05, rtol=0)


@pytest.mark.skipif(not ONEDNN, reason="torch has no oneDNN here")
def test_a_cpu_without_onednn_computes_the_same(monkeypatch):
    exact, values = nn.Linear(384, 48), torch.randn(7, 384)
    packed = Int8Linear(exact)(values)
    monkeypatch.setattr(linear, "ONEDNN", False)
    assert torch.equal(Int8Linear(exact)(values), packed)


@pytest.mark.skipif(not ONEDNN, reason="torch has no oneDNN here")
def test_the_16_bit_sums_of_avx2_do_not_overflow():
    program = (
        "import torch; from refine_metric.models.linear import Int8Linear;"
        "exact = torch.nn.Linear(64, 32).requires_grad_(False); exact.weight.fill_(1);"
        "values = torch.ones(32, 64); values[:, 0] = 0;"
        "print((Int8Linear(exact)(values) / exact(values)).min().item())"
    )
    environment = {**os.environ, "ONEDNN_MAX_CPU_ISA": "AVX2"}
    ratio = subprocess.check_output([sys.executable, "-c", program], env=environment)
    assert float(ratio) == pytest.approx(1, abs=0.02)


def test_layers_are_replaced_at_any_depth():
    model = nn.Sequential(nn.Linear(4, 4), nn.Sequential(nn.ReLU(), nn.Linear(4, 4)))
    to_int8(model)
    assert [type(model[0]), type(model[1][1])] == [Int8Linear, Int8Linear]

import pytest
import torch

from refine_metric.training.muon import MuonWithAdamW, orthogonalise


def test_orthogonalising_evens_out_singular_values():
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalise(torch.randn(40, 4) * torch.tensor([1, 3, 9, 27])))
    assert values.tolist() == pytest.approx([1] * 4, abs=0.35)


def test_muon_and_adamw_together_fit_a_line():
    torch.manual_seed(0)
    layer, x = torch.nn.Linear(3, 3), torch.randn(50, 3)
    optimizer = MuonWithAdamW([layer.weight], [layer.bias], lr=0.03, weight_decay=0)
    for _ in range(200):
        optimizer.zero_grad()
        (layer(x) - (x + 1)).square().mean().backward()
        optimizer.step()
    assert torch.allclose(layer.weight, torch.eye(3), atol=0.1)
    assert torch.allclose(layer.bias, torch.ones(3), atol=0.1)

import shutil

import pytest
import torch

from refine_metric import Scorer
from refine_metric.models.checkpoint import ADAPTER, BUNDLED
from refine_metric.synthetic.corpus_files import corpus_cases, corpus_sentences, finishing_sentences
from refine_metric.training import bundled, bundled_head
from refine_metric.training.muon import MuonWithAdamW, orthogonalise


def test_the_reader_is_seeded_and_a_finished_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "corpus_sentences", lambda: corpus_sentences()[::150])
    monkeypatch.setattr(bundled, "finishing_sentences", lambda: finishing_sentences()[:5])
    weights = [
        (bundled.build_reader(tmp_path / work, epochs=1, seed=3) / ADAPTER).read_bytes()
        for work in ("first", "second", "second")
    ]
    assert weights[0] == weights[1] == weights[2]


def test_a_new_head_learns_that_a_wrong_side_is_about_one_error(tmp_path, monkeypatch, errors):
    monkeypatch.setattr(
        bundled_head, "corpus_sentences", lambda validation: corpus_sentences(True)[-200:]
    )
    monkeypatch.setattr(
        bundled_head, "corpus_cases", lambda validation=False: corpus_cases(validation)[:6]
    )
    reader = shutil.copytree(BUNDLED, tmp_path / "reader")
    bundled.build_head(reader, tmp_path / "model", seed=0, injected=40)
    scorer = Scorer(model=tmp_path / "model")
    result = scorer.score(["Left pneumothorax."], ["Right pneumothorax."])
    assert result.sub_scores["wrong_location"] == pytest.approx(-1, abs=0.3)
    assert result.signature != errors.signature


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

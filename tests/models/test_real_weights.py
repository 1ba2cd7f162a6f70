import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel, BertConfig, BertForMaskedLM

from refine_metric import Scorer
from refine_metric.models.checkpoint import CheckpointError
from refine_metric.models.weights import load_backbone
from tests.support.sample_rows import LEFT, RIGHT

DECODER = Path(__file__).parents[1] / "fixtures" / "pair_v1" / "backbone"
# What a sharded job can leave in the place of a weight.
DAMAGE = {
    "zeros": torch.zeros_like,
    "random": torch.randn_like,
    "meta": lambda weight: weight.to("meta"),
    "partitioned": lambda weight: weight.new_empty(0),
    "nan": lambda weight: weight * torch.nan,
}


def damage_on_loading(monkeypatch, damage):
    """One matrix in the middle of the model is enough."""
    load = AutoModel.from_pretrained

    def damaged(*args, **keywords):
        model, loading = load(*args, **keywords)
        layer = [one for one in model.modules() if isinstance(one, torch.nn.Linear)][2]
        layer.weight = torch.nn.Parameter(DAMAGE[damage](layer.weight.detach()))
        return model, loading

    monkeypatch.setattr(AutoModel, "from_pretrained", damaged)


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """In shards, with its names under a prefix, and without a pooler."""
    folder = tmp_path_factory.mktemp("encoder")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    model = BertForMaskedLM(BertConfig(vocab_size=50, num_hidden_layers=1, **sizes))
    model.save_pretrained(folder, max_shard_size="2KB")
    assert (folder / "model.safetensors.index.json").exists()
    for path in DECODER.glob("tokenizer*"):
        shutil.copy(path, folder)
    return folder


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_a_whole_backbone_passes_in_any_precision(encoder, dtype):
    for folder in (encoder, DECODER):
        assert load_backbone(str(folder), None, dtype)[0].dtype == dtype


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_weight_that_did_not_load_is_refused(encoder, monkeypatch, damage):
    damage_on_loading(monkeypatch, damage)
    for folder in (encoder, DECODER):
        with pytest.raises(CheckpointError, match="did not load whole: 1 of its"):
            load_backbone(str(folder), None)


def test_the_bundled_model_raises_rather_than_score(monkeypatch):
    damage_on_loading(monkeypatch, "random")  # which only its files in the cache can reveal
    with pytest.raises(CheckpointError, match="did not load whole: 1 of its"):
        Scorer().score([LEFT], [RIGHT])


def test_files_that_lack_a_weight_are_refused(tmp_path):
    folder = shutil.copytree(DECODER, tmp_path / "backbone")
    weights = load_file(DECODER / "model.safetensors")
    del weights[next(name for name in weights if "q_proj" in name)]
    save_file(weights, folder / "model.safetensors", {"format": "pt"})
    with pytest.raises(CheckpointError, match=r"lack 1 of its weights, such as .*q_proj"):
        load_backbone(str(folder), None)

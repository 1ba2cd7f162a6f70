import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModel, BertConfig, MPNetConfig

from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.read.packed_bert import PackedBert, packed
from refine_metric.models.weights import load_adapted

TINY = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}


@pytest.fixture(scope="module")
def both():
    bert = load_adapted(Checkpoint.open(None))[0].merge_and_unload().eval()
    return bert, packed(bert).eval()


@given(st.lists(st.lists(st.integers(1, 30_000), min_size=1, max_size=6), min_size=1, max_size=6))
def test_it_gives_the_states_that_transformers_gives(both, sentences):
    ids = torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, sentences)), batch_first=True)
    with torch.inference_mode():
        theirs, ours = (
            model(input_ids=ids, attention_mask=(ids > 0).long()).last_hidden_state[ids > 0]
            for model in both
        )
    assert isinstance(both[1], PackedBert)
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=0)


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
    assert packed(backbone) is backbone

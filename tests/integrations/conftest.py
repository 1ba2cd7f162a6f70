import pytest
from transformers import AutoTokenizer


@pytest.fixture(scope="session")
def t5_tokenizer():
    return AutoTokenizer.from_pretrained("google-t5/t5-small")


@pytest.fixture(scope="session")
def chat_tokenizer():
    return AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", padding_side="left")


@pytest.fixture
def decoder(chat_tokenizer):
    from transformers import LlamaConfig, LlamaForCausalLM, set_seed

    set_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    ends = {name: getattr(chat_tokenizer, name) for name in ("eos_token_id", "pad_token_id")}
    return LlamaForCausalLM(
        LlamaConfig(vocab_size=len(chat_tokenizer), num_hidden_layers=1, **sizes, **ends)
    )

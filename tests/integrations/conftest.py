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


@pytest.fixture
def loads(monkeypatch, clinical):
    """A fresh process under ``REFINE_CONFIG=clinical``. Lists the runtime of each load."""
    from refine_metric.integrations import process_scorer
    from refine_metric.models import loading, workers

    runtimes, model = [], clinical.model
    monkeypatch.setattr(loading, "load_model", lambda _, runtime: runtimes.append(runtime) or model)
    monkeypatch.setattr(workers._Process, "models", {})
    monkeypatch.setattr(process_scorer, "_scorers", {})
    for variable in process_scorer._VARIABLES.values():
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("REFINE_CONFIG", "clinical")
    return runtimes


@pytest.fixture(scope="session")
def expected(clinical):
    from tests.support.sample_rows import PREDICTIONS, REFERENCES

    return clinical.score(PREDICTIONS, REFERENCES).per_report

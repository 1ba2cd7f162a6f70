import pytest
import torch

from refine_metric.integrations.openrlhf import reward_func
from tests.support.sample_rows import LEFT, PNEUMOTHORAX, PREDICTIONS, REFERENCES

pytestmark = pytest.mark.usefixtures("loads")


def test_each_value_is_a_tensor_with_a_number_a_query(expected):
    given = reward_func([f"Report: {text}" for text in PREDICTIONS], ["Report:"] * 4, REFERENCES)
    assert torch.equal(given["rewards"], given["scores"])
    for name, column in expected.items():
        values = given["rewards"] if name == "total" else given["extra_logs"][f"refine_{name}"]
        assert values.tolist() == pytest.approx(column, abs=1e-4)


@pytest.mark.parametrize("end", ["</s>", "<eos>", "<end_of_turn>", "<|eot_id|>", "<|endoftext|>"])
def test_the_token_that_ends_a_query_costs_nothing(end):
    rewards = reward_func([f"Report: {LEFT}{end}"], ["Report:"], [LEFT])["rewards"]
    assert rewards.tolist() == pytest.approx([1], abs=1e-4)


@pytest.mark.parametrize("kept", [slice(None), slice(-20, None)], ids=["whole", "cut"])
def test_findings_in_a_real_chat_prompt_earn_and_cost_nothing(chat_tokenizer, kept):
    chat = [{"role": "user", "content": f"Last time: {PNEUMOTHORAX} Today: {LEFT}"}]
    prompt = chat_tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True)
    ids = chat_tokenizer.encode(prompt)[kept]
    queries = [
        chat_tokenizer.decode([*ids, *chat_tokenizer.encode(text), chat_tokenizer.eos_token_id])
        for text in (LEFT, "")
    ]
    rewards = reward_func(queries, [prompt] * 2, [LEFT] * 2)["rewards"]
    assert rewards.tolist() == pytest.approx([1, -1], abs=1e-4)


def test_reasoning_that_the_prompt_opened_must_be_closed():
    prompt = "Write the report.\n<think>\n"
    queries = [prompt + LEFT, f"<s> {prompt}{LEFT}", f"{prompt}{PNEUMOTHORAX}</think>{LEFT}"]
    rewards = reward_func(queries, [prompt] * 3, [LEFT] * 3)["rewards"]
    assert rewards.tolist() == pytest.approx([-1, -1, 1], abs=1e-4)


def test_a_query_without_its_prompt_is_refused_and_not_quoted():
    with pytest.raises(ValueError, match="row 1 does not start with its prompt") as error:
        reward_func([f"Report: {LEFT}", LEFT], ["Report:"] * 2, [LEFT] * 2)
    assert "effusion" not in str(error.value)
    with pytest.raises(ValueError, match="2 queries and 1 prompts"):
        reward_func([LEFT] * 2, [""], [LEFT] * 2)

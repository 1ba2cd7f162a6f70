import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.integrations.completions import opens_reasoning, score_completions
from tests.support.adapters import TRAINERS, totals
from tests.support.sample_rows import LEFT, PNEUMOTHORAX

pytestmark = pytest.mark.usefixtures("loads")
PIECES = st.sampled_from(
    [LEFT, "<think>", "</think>", "<answer>", "<|im_end|>", "\n", "{", "\ud83d"]
)


@pytest.mark.parametrize("name", TRAINERS)
def test_only_the_answer_is_scored(name):
    texts = [f"<think>{PNEUMOTHORAX}</think><answer>{LEFT}</answer>", f"<think>{LEFT}", ""]
    assert totals(name, texts, [LEFT] * 3) == pytest.approx([1, -1, -1], abs=1e-4)


@pytest.mark.parametrize("name", ["verl", "easyr1"])
def test_reasoning_that_the_template_opened_must_be_closed(name):
    texts = [LEFT, f"{PNEUMOTHORAX}</think>{LEFT}"]
    rewards = totals(name, texts, [LEFT] * 2, starts_in_reasoning=True)
    assert rewards == pytest.approx([-1, 1], abs=1e-4)


@pytest.mark.parametrize("name", TRAINERS)
def test_an_empty_reference_earns_a_constant_unless_it_is_refused(name):
    with pytest.warns(UserWarning, match="references are empty"):
        assert totals(name, [LEFT, ""], ["", " "], config="errors") == [-1, -1]
    with pytest.raises(ValueError, match="reference is empty in row 0"):
        totals(name, [LEFT], [""], skip_empty_references=False)


def test_a_runaway_completion_is_empty_and_the_others_are_scored(clinical):
    with pytest.warns(UserWarning, match="over 100,000 characters"):
        rewards = score_completions(clinical, [f"{LEFT} " * 4000, LEFT], [LEFT] * 2)
    assert [reward.total for reward in rewards] == pytest.approx([-1, 1], abs=1e-4)
    assert [reward.flags["too_long"] for reward in rewards] == [1, 0]


@given(st.lists(PIECES | st.text(max_size=8), max_size=6).map("".join))
def test_any_completion_earns_finite_floats_under_the_same_keys(clinical, text):
    reward, honest = score_completions(clinical, [text, LEFT], [LEFT] * 2)
    assert list(reward.parts) == list(honest.parts)
    assert all(
        type(v) is float and math.isfinite(v) for v in [reward.total, *reward.parts.values()]
    )
    assert sum(reward.sub_scores.values()) == pytest.approx(reward.total, abs=1e-4)


@pytest.mark.parametrize(
    ("prompt", "opens"),
    [
        ("assistant\n<think>\n", True),
        ("Report.[THINK]", True),
        ("assistant\n<think>\n\n</think>\n\n", False),
        ("Reason inside <think> tags, then report.", False),
        ("Report. [/INST]", False),
        ("Report. <answer>", False),
        ("Describe <image>", False),
        ("<|assistant|>", False),
        ("", False),
    ],
)
def test_a_prompt_opens_reasoning_only_with_its_last_tag(prompt, opens):
    assert opens_reasoning(prompt) is opens

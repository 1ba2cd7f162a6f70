import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.integrations.queries import without_prompt

ASKED = "Describe this radiograph, please."
TEXT = st.text(st.characters(codec="ascii"), max_size=60)


@pytest.mark.parametrize(
    ("prompt", "decoded"),
    [
        ("", ""),
        ("Report:", "<pad><s> Report :"),
        (f"[INST]{ASKED}[/INST]", f"<s>[INST] {ASKED} [/INST]"),
        (f"<|image_pad|>{ASKED}<|a|>", f"{'<|image_pad|>' * 300}{ASKED}<|a|>"),
        (
            f"<start_of_image>{ASKED}",
            f"\n\n<start_of_image><image_soft_token><end_of_image>{ASKED}",
        ),
        (f"[IMG]{ASKED}", f"[IMG][IMG][IMG_BREAK][IMG][IMG_END]{ASKED}"),
        ("<image><|a|>", "<img><IMG_CONTEXT></img><|a|>"),
        (f"A long history. {ASKED}", f"story. {ASKED}"),
        (f"\u80f8\u90e8 {ASKED}", f"\ufffd\u90e8 {ASKED}"),
        ("De\u0301crivez.", "D\u00e9crivez."),
    ],
)
@pytest.mark.parametrize("completion", ["", "No effusion.", "<think>Hm.</think> No effusion."])
def test_the_prompt_comes_off_however_it_was_decoded(prompt, decoded, completion):
    assert without_prompt(decoded + completion, prompt) == completion


@given(TEXT, TEXT, st.integers(0, 12))
def test_a_policy_hides_nothing_by_repeating_its_prompt(before, after, cut):
    prompt = f"{ASKED}<image>Report:"
    completion = before + prompt + after
    decoded = f"<s>{ASKED[cut:]}<image><image> Report:"
    assert without_prompt(decoded + completion, prompt) == completion


@pytest.mark.parametrize(
    "query", ["", ". No effusion at either base.", "Describe this scan. Clear."]
)
def test_another_prompt_is_not_guessed_at(query):
    assert without_prompt(query, ASKED) is None

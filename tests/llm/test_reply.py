import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.llm import Reply


@pytest.mark.parametrize(
    ("content", "finish_reason", "expected"),
    [
        (" 1\n", "stop", Reply("1")),
        ("<think>0?</think>\n\n1", "stop", Reply("1")),
        ("0, I think.</think>1", None, Reply("1")),
        ("<THINKING>0</THINKING><think>0</think>1", "stop", Reply("1")),
        ("<think>It is 1", "stop", Reply("", cut_off=True)),
        ("1", "repetition", Reply("1", cut_off=True)),
        ("1", "eos_token", Reply("1")),
        ("1", "length", Reply("1", cut_off=True)),
        ("1", "content_filter", Reply("1", cut_off=True)),
    ],
)
def test_reasoning_is_dropped_and_an_unfinished_reply_is_marked(content, finish_reason, expected):
    assert Reply.parse(content, finish_reason) == expected


@given(st.dictionaries(st.text(), st.integers() | st.text()))
def test_an_object_is_found_in_a_fence(value):
    assert Reply(f"Here:\n```json\n{json.dumps(value)}\n```\nDone.").json_object() == value


@pytest.mark.parametrize("text", ["", "[1]", '{"a": 1} or {"a": 2}', '{"a": {"b": 1}', "{a: 1}"])
def test_a_broken_or_ambiguous_object_is_none(text):
    assert Reply(text).json_object() is None

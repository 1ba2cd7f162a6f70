import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.labels.answers import YES_OR_NO, read_number
from refine_metric.llm import Reply


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("1", 1),
        (" 0.\n", 0),
        ("**Answer:** 1", 1),
        ("The answer is no.", 0),
        ('```json\n{"answer": 1}\n```', 1),
        ("$\\boxed{0}$", 0),
        ("Yes\n\nThe report names it.", 1),
        ("<think>\n0\nor rather</think>\n\n1", 1),
        ("0 perhaps</think>1", 1),
        ("<think>\n0\n", None),
        ("", None),
        ("0\n1", None),
        ("0 or 1", None),
        ("10", None),
        ("-1", None),
        ("0.5", None),
        ("1. The lungs are clear.", None),
        ("No, I cannot help with that.", None),
    ],
)
def test_only_a_plain_answer_is_read(content, expected):
    assert read_number(Reply.parse(content), YES_OR_NO) == expected


def test_a_cut_off_reply_is_no_answer():
    assert read_number(Reply.parse("0", "length"), YES_OR_NO) is None


def test_yes_is_not_a_sentence_number():
    answers = [read_number(Reply(text), range(1, 4)) for text in ("Sentence 3", "4", "yes")]
    assert answers == [3, None, None]


@given(st.text())
def test_zero_is_read_only_where_it_was_said(text):
    number = read_number(Reply.parse(text), YES_OR_NO)
    assert number in (None, 1) or "0" in text or "n" in text.casefold()

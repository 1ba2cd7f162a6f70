import pytest

from tests.support.marked_reports import differences, released_schema

LARGER = "Bilateral [effusions|effusion,both], larger on the {0}."


@pytest.mark.parametrize(
    ("line", "amounts"),
    [
        (LARGER, {"side": 1}),
        ("A {0} [effusion|effusion,{0}].", {"side": 1}),
        ("{0} and {1} [effusions|effusion,both].", {}),
        ("[Goiter|goiter], but no {0} [effusion|effusion,no,{0}].", {}),
        ("{{normal:lung}} [Goiter|goiter], and the {0} lung is clear.", {}),
    ],
)
def test_the_same_sentence_with_the_other_side_is_one_wrong_side(line, amounts):
    assert differences(line.format("left", "right"), line.format("right", "left")) == amounts


def test_repeating_the_sentence_costs_no_more():
    assert differences([LARGER.format("left")] * 2, LARGER.format("right")) == {"side": 1}


def test_a_released_model_keeps_its_scores():
    assert differences(LARGER.format("left"), LARGER.format("right"), released_schema()) == {}


@pytest.mark.parametrize(
    ("said", "amounts"),
    [
        ("The right [effusion|effusion,right,better] has shrunk.", {"side": 1}),
        ("The left [effusion|effusion,left,better] has shrunk.", {}),
        ("The right [effusion|effusion,right,mild,better] is small, and has shrunk.", {}),
    ],
)
def test_what_is_said_of_one_of_both_sides_must_be_said_of_that_side(said, amounts):
    both = "Bilateral [effusions|effusion,both]."
    reference = [both, "Smaller left [effusion|effusion,left,better]."]
    assert differences([both, said], reference) == amounts
    assert "side" not in differences([both, said], reference, released_schema())

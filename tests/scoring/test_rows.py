import pytest

from refine_metric.scoring.rows import MAX_CHARACTERS, as_column, as_rows, list_rows


def test_a_report_may_be_as_long_as_the_limit_and_no_longer():
    longest = "a" * MAX_CHARACTERS
    assert as_rows([longest], ["Clear."])[0].prediction == longest
    with pytest.raises(ValueError, match="row 0 has 100,001 characters"):
        as_rows([f"{longest}a"], ["Clear."])


def test_a_number_in_place_of_a_column_is_named():
    with pytest.raises(TypeError, match=r"references is a int\. Pass a list"):
        as_column(3, "references")


@pytest.mark.parametrize(
    ("numbers", "listed"),
    [([4], "row 4"), ([4, 7], "rows 4, 7"), ([4, 7, 8, 9, 11], "rows 4, 7 and 3 more")],
)
def test_a_message_lists_the_first_rows_and_counts_the_rest(numbers, listed):
    assert list_rows(numbers, most=2) == listed

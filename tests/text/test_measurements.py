import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.text.measurements import find_measurements
from refine_metric.text.words import words_of


def lengths(text):
    return [length.millimetres for length in find_measurements(words_of(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7mm", [7]),
        ("a 1.2-cm nodule", [12]),
        ("1 . 2 cm", [12]),
        ("three centimetres", [30]),
        ("3.1 x 2 cm", [31]),
        ("8 mm x 1.4 cm", [14]),
        ("9 mm, previously 4 mm", [9, 4]),
        ("cm of the 5th rib", []),
        ("0 mm", []),
    ],
)
def test_lengths_are_parsed_with_their_units(text, expected):
    assert lengths(text) == expected


@given(st.integers(1, 999))
def test_centimetres_and_millimetres_agree(millimetres):
    assert lengths(f"{millimetres / 10} cm") == lengths(f"{millimetres} mm") == [millimetres]

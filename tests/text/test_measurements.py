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
        ("a 0 . 7 x 0 . 3 cm cyst", [7]),
        ("a .8 cm cyst", [8]),
        ("1,5 x 2,25 cm", [22.5]),
        ("measuring 1. 5 cm", [15]),
        ("6x9mm", [9]),
        ("9*6 mm", [9]),
        ("12 \u00d7 7 \u00d7 30 mm", [30]),
        ("\uff11\uff12 \uff4d\uff4d", [12]),
        ("3-5 mm", [5]),
        ("3 mm to 1 cm", [10]),
        ("ranging from 3 mm to 6 mm", [6]),
        ("between 3 mm and 6 mm", [6]),
        ("shrank from 9 to 4 mm", [4]),
        ("shrank from 9 mm to 4 mm", [9, 4]),
        ("decreased in size from 9 to 4 mm", [4]),
        ("in segment 7, 5 mm", [5]),
        ("image 45 - 5 mm", [5]),
        ("at L4-5 - 3 mm", [3]),
        ("nodules of 3,4,5 mm", [5]),
        ("a 2 cm mass 3 cm from the nipple", [20, 30]),
        ("30 cm3, 4 cm\u00b2, 2 cm^2, 40 ml", []),
        ("120 cm/s, 30 mm Hg, 45 HU", []),
        ("5 mm slices", []),
    ],
)
def test_lengths_are_parsed_with_their_units(text, expected):
    assert lengths(text) == expected


@given(st.integers(1, 999))
def test_centimetres_and_millimetres_agree(millimetres):
    assert lengths(f"{millimetres / 10} cm") == lengths(f"{millimetres} mm") == [millimetres]

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.text.measurements import find_measurements
from refine_metric.text.places import find_places
from refine_metric.text.quantities import count_of, find_grades, find_percentages
from refine_metric.text.words import words_of

PLACES = {
    "left 4th-7th ribs": ["rib 4 5 6 7"],
    "ribs 4 and 5": ["rib 4 5"],
    "fourth and seventh anterior ribs": ["rib 4 7"],
    "the 5th and 6th. ribs": ["rib 5 6"],
    "second, third, and ninth right ribs": ["rib 2 3 9"],
    "second third and ninth ribs": ["rib 2 3 9"],
    "the 3rd through the 5th ribs": ["rib 3 4 5"],
    "left 4th and right 6th ribs": ["rib 4", "rib 6"],
    "the right 3-5 ribs": ["rib 3 4 5"],
    "L 4th rib": ["rib 4"],
    "rib #8, 3 mm displaced": ["rib 8"],
    "three rib fractures": [],
    "inflated to 10 posterior ribs": [],
    "L4-5": ["level L4 L5"],
    "L4/L5": ["level L4 L5"],
    "C5/6 and C7-D1": ["level C5 C6 C7 T1"],
    "L5-S1": ["level L5 S1"],
    "T8 through T11": ["level T10 T11 T8 T9"],
    "Th12-L2": ["level L1 L2 T12"],
    "third lumbar vertebra": ["level L3"],
    "at L4, 5 mm of slip": ["level L4"],
    "T2 vertebral body": ["level T2"],
    "fracture of T1": ["level T1"],
    "T1-T2": ["level T1 T2"],
    "T2-T4": ["level T2 T3 T4"],
    "at L3, T1 and T2 hyperintense": ["level L3"],
    "T2 hyperintense": [],
    "T1-weighted": [],
    "bright on T2": [],
    "hypointense at T1": [],
    "T2/FLAIR": [],
    "coronal T2 and 3D TOF": [],
    "T1 and T2 signal": [],
    "T3 N1 M0, T4aN0, pT3, stage T3, T3b": [],
    "D2 of the duodenum": [],
    "the patient's 2 drains": [],
    "segments II/III": ["segment 2 3"],
    "seg. 6": ["segment 6"],
    "segment IVa and 4b": ["segment 4a 4b"],
    "in segment 4 a 2 cm cyst": ["segment 4"],
    "segment 7, 12 mm": ["segment 7"],
    "segments V-VIII": ["segment 5 6 7 8"],
    "7th segment": ["segment 7"],
    "S6": ["segment 6"],
    "S4-S6": ["segment 4 5 6"],
    "S1+2": ["level S1 S2", "segment 1 2"],
    "segment V4, the M1 segment, the third segment of the duodenum": [],
    "stations 4R and 7": ["station 4r 7"],
    "level IIa": ["station 2a"],
    "level 2-4 nodes": ["station 2 3 4"],
    "a 10L lymph node": ["station 10l"],
    "fluid level 2 cm deep": [],
    "2 o'clock": ["clock 2"],
    "two o\u2019clock": ["clock 2"],
    "11 to 1 o'clock": ["clock 1 11 12"],
    "10:00 position": ["clock 10"],
    "left breast at 3:30": ["clock 3"],
    "called at 10:00": [],
    "fifth metatarsal": ["digit 5"],
    "ring finger": ["digit 4"],
    "index and middle fingers": ["digit 2 3"],
    "thumb": ["digit 1"],
    "great toe": ["digit 1"],
    "2nd MCP": ["digit 2"],
    "metacarpals 2-4": ["digit 2 3 4"],
    "middle phalanx, small effusion, fourth ventricle": [],
    "series 4, image 7": [],
    "image 12 rib lesion": [],
}


@pytest.mark.parametrize("text", PLACES)
def test_places_are_parsed_with_their_lists_and_ranges(text):
    found = find_places(words_of(text))
    assert [" ".join([place.kind, *sorted(place.values)]) for place in found] == PLACES[text]


def test_a_place_stands_at_its_first_word():
    words = words_of("old 4th rib and L1 fractures, cyst in segment 2")
    assert [words[place.position] for place in find_places(words)] == ["4", "l", "segment"]


SOUP = """1 2 4 12 2.5 99999 \u0663 th first two iv iia t l s c r x - , . / : ( ) % and to rib ribs
    segment level node o ' clock 00 cm mm grade bi rads v thumb finger cysts of pair image"""


@given(st.lists(st.sampled_from(SOUP.split()), min_size=1, max_size=14))
def test_any_words_parse_to_positions_inside_the_sentence(words):
    for parse in (find_places, find_grades, find_percentages, find_measurements):
        positions = [found.position for found in parse(words)]
        assert positions == sorted(positions)
        assert all(0 <= position < len(words) for position in positions)
    assert all(count_of(words, at, at + 1) >= 0 for at in range(len(words)))

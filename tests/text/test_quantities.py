import pytest

from refine_metric.text.quantities import count_of, find_grades, find_percentages
from refine_metric.text.words import words_of

COUNTS = {
    "three [cysts]": 3,
    "twelve small, solid [nodules]": 12,
    "two 5 mm [nodules]": 2,
    "there are 4 3-5 mm ground-glass [nodules]": 4,
    "two 5 mm x 4 mm [calculi]": 2,
    "a single [stone]": 1,
    "a [solitary pulmonary nodule]": 1,
    "one 2.5-cm [cyst]": 1,
    "a pair of [drains]": 2,
    "liver: 2 [cysts]": 2,
    "three left rib [fractures]": 3,
    "[nodules] (3)": 3,
    "[nodules], four in number": 4,
    "[cysts] in the liver, numbering 5": 5,
    "a 5 mm [nodule]": 0,
    "5 x 4 mm [nodules]": 0,
    "3 and 4 mm [nodules]": 0,
    "L4 [fractures]": 0,
    "L4-5 [osteophytes]": 0,
    "segment 7 [cysts]": 0,
    "segments 2 and 3 [cysts]": 0,
    "4th rib [fractures]": 0,
    "grade 2 [changes]": 0,
    "since 2019 [nodules]": 0,
    "on 3/4 [nodules]": 0,
    "2) [nodules]": 0,
    "1 [nodule]": 0,
    "2-3 [nodules]": 0,
    "at least three [nodules]": 0,
    "one of the [nodules]": 0,
    "two cysts and small [nodules]": 0,
    "single lumen [catheter]": 0,
    "three-vessel [calcifications]": 0,
    "[nodules] (3 mm)": 0,
}
GRADES = {
    "BIRADS: 4": [("bi-rads", 4)],
    "ACR BI-RADS category IV": [("bi-rads", 4)],
    "BI-RADS 4a, BI RADS 4B, BI-RADS 4c": [("bi-rads", 4), ("bi-rads", 4.3), ("bi-rads", 4.6)],
    "BI-RADS 0": [("bi-rads", 0)],
    "LI-RADS LR-5": [("li-rads", 5)],
    "TR4": [("ti-rads", 4)],
    "PI-RADS v2.1 score 3": [("pi-rads", 3)],
    "Lung-RADS 2022 category 4X": [("lung-rads", 4.6)],
    "O-RADS US 2, CAD-RADS 3": [("o-rads", 2), ("cad-rads", 3)],
    "Bosniak type IIF": [("bosniak", 2.5)],
    "grade 2 Fazekas": [("fazekas", 2)],
    "grade II-III": [("grade", 2.5)],
    "grade 2/4": [("grade", 2)],
    "stage IIIb": [("grade", 3.3)],
    "grade 1, 4 mm": [("grade", 1)],
    "BI-RADS type b density": [],
    "breast density type 2": [],
    "high grade 5 mm stenosis": [],
}
PERCENTAGES = {
    "70% stenosis": [70],
    "50-70 %": [60],
    "50% to 69%": [59.5],
    "between 20 and 30 percent": [25],
    "30% and 80%": [30, 80],
    "at L1 - 40% height loss": [40],
    "12,5%": [12.5],
}


@pytest.mark.parametrize("text", COUNTS)
def test_only_an_exact_number_of_lesions_is_a_count(text):
    start, end = (len(words_of(text.partition(mark)[0].replace("[", ""))) for mark in "[]")
    assert count_of(words_of(text.replace("[", "").replace("]", "")), start, end) == COUNTS[text]


@pytest.mark.parametrize("text", GRADES)
def test_grades_are_parsed_with_their_scales(text):
    assert [(grade.scale, grade.value) for grade in find_grades(words_of(text))] == GRADES[text]


@pytest.mark.parametrize("text", PERCENTAGES)
def test_a_range_of_percentages_gives_its_middle(text):
    assert [found.value for found in find_percentages(words_of(text))] == PERCENTAGES[text]

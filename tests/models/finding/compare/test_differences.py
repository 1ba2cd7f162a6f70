"""Matching and comparing, on findings built from marks. An amount of 1 is about one error."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.models.finding.compare.analysis import analyse
from refine_metric.models.finding.compare.differences import compare
from refine_metric.models.finding.price.significance import significance, significance_of
from refine_metric.rubrics import ERROR_CRITERIA
from refine_metric.synthetic.corpus_files import CORPUS, corpus_schema
from tests.support.marked_reports import differences, released_schema, report

LINES = [
    line
    for path in sorted(CORPUS.glob("sentences/*/*-val.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
    if "|" in line and not line.startswith(("#", "{prose"))
]


def x(*marks):
    return [f"Item {'i' * number}: [it|{mark}]." for number, mark in enumerate(marks, 1)]


@pytest.mark.parametrize(
    ("predicted", "expected", "amounts"),
    [
        (["goiter"], [], {"added": 1}),
        ([], ["goiter"], {"omitted": 1}),
        (["goiter,maybe"], [], {"added_hedge": 1}),
        ([], ["goiter,maybe"], {"omitted_hedge": 1}),
        (["goiter,maybe"], ["goiter"], {"hedged": 1}),
        (["goiter"], ["goiter,maybe"], {"firmer": 1}),
        (["goiter", "goiter,no"], ["goiter"], {"disputed": 1}),
        (["opacity"], ["pneumonia"], {"vaguer": 1}),
        (["pneumonia"], ["opacity"], {}),
        (["blunting"], ["effusion"], {"sign_only": 1}),
        (["effusion"], ["blunting"], {"overcalled": 1}),
        (["effusion", "blunting"], ["effusion"], {}),
        (["heart_failure"], ["pulmonary_edema"], {"alike": 0.2}),
        (["cyst,liver"], ["cyst,kidney"], {"added": 1, "omitted": 1}),
        (["effusion,no,gone"], [], {"gone_added": 1}),
        (["effusion"], ["effusion,no,gone"], {"added": 1}),
        (["nodule,lung,left", "nodule,lung,right"], ["nodule,lung"], {"added_second": 1}),
        (["cardiomegaly,maybe,trace"], ["cardiomegaly,mild"], {"hedged": 0.15, "severity": 0.03}),
    ],
)
def test_what_is_reported(predicted, expected, amounts):
    normal = "{normal:chest} Otherwise normal."
    assert differences([normal, *x(*predicted)], [normal, *x(*expected)]) == amounts


@pytest.mark.parametrize(
    ("predicted", "expected", "amounts"),
    [
        (["effusion,left"], ["effusion,right"], {"side": 1}),
        (["effusion,left,no,gone"], ["effusion,right,no,gone"], {"side": 0.5}),
        (["effusion,left"], ["effusion,both"], {"sides": 1}),
        (["effusion,left", "effusion,right"], ["effusion,both"], {}),
        (["effusion"], ["effusion,left"], {"place_dropped": 1}),
        (["effusion,left"], ["effusion"], {}),
        (["nodule,lung,upper"], ["nodule,lung,lower"], {"zone": 1}),
        (["infarct,frontal_lobe"], ["infarct,occipital_lobe"], {"site": 1}),
        (["infarct,brain"], ["infarct,occipital_lobe"], {"place_dropped": 1}),
        (["infarct,occipital_lobe"], ["infarct,brain"], {}),
        (["calculus,kidney"], ["calculus,ureter"], {"site_near": 0.3}),
        (["adenopathy,axilla"], ["adenopathy,groin"], {"site": 1}),
        (["rib_fracture,anterior"], ["rib_fracture,posterior"], {"aspect": 1}),
        (["rib_fracture,anterior"], ["rib_fracture,lateral"], {"aspect": 0.5}),
        (["ett,@bronchus,bad"], ["ett,@trachea,ok"], {"placement": 1}),
        (["picc,@svc"], ["picc,@cavoatrial"], {"tip_near": 1}),
        (["opacity,right", "pulmonary_edema"], ["opacity,left"], {"side": 1, "added": 1}),
        (["opacity,right", "pneumonia,left"], ["opacity,left"], {"added": 1}),
    ],
)
def test_where_it_is(predicted, expected, amounts):
    assert differences(x(*predicted), x(*expected)) == amounts


@pytest.mark.parametrize(
    ("predicted", "expected", "amounts"),
    [
        ("severe", "moderate", {"severity": 0.85}),
        ("severe", "trace", {"severity": 1.15}),
        ("mild", "trace", {"severity": 0.3}),
        ("left", "left,mild", {"severity_dropped": 1}),
        ("old", "acute", {"age": 1}),
        ("calcified", "groundglass", {"character": 1}),
        ("partsolid", "groundglass", {"character": 0.3}),
        ("single", "multiple", {"count": 1}),
        ("calcified,severe", "solid,moderate", {"character": 1}),
        ("worse", "better", {"change": 1}),
        ("left,new", "left", {"change_added": 1}),
        ("left,same", "left", {"change_added": 0.25}),
        ("left", "left,new", {"change_dropped": 1}),
        ("left", "left,same", {}),
    ],
)
def test_how_bad_it_is_and_how_it_changed(predicted, expected, amounts):
    assert differences(x(f"nodule,lung,{predicted}"), x(f"nodule,lung,{expected}")) == amounts


@pytest.mark.parametrize(
    ("template", "predicted", "expected", "amounts"),
    [
        ("A {} [cyst|cyst,liver,sized].", "23 mm", "2 cm", {}),
        ("A {} [cyst|cyst,liver,sized].", "5 mm", "3 mm", {}),
        ("A {} [cyst|cyst,liver,sized].", "30 x 9 mm", "2 cm", {"size": 0.71}),
        ("{} [cysts|cyst,liver].", "Two", "Four", {"count": 1}),
        ("{} [cysts|cyst,liver].", "Eleven", "Twelve", {"count": 0.13}),
        ("[Mass|mass,breast], BI-RADS {}.", "2", "5", {"grade": 1.15}),
        ("[Mass|mass,breast], BI-RADS {}.", "4a", "4c", {"grade": 0.3}),
        ("{}% [stenosis|stenosis,renal_artery].", "50", "80", {"grade": 1}),
        ("{}% [stenosis|stenosis,renal_artery].", "70", "80", {}),
        ("[Bulge|disc_bulge] at {}.", "L3-L4", "L4-L5", {"place": 1}),
        ("[Fractures|rib_fracture] of ribs {}.", "4 and 5", "4 to 7", {"places": 0.5}),
    ],
)
def test_numbers_compare_as_numbers(template, predicted, expected, amounts):
    assert differences(template.format(predicted), template.format(expected)) == amounts


def test_several_lesions_are_each_matched_by_place_and_size():
    sized = "A {} mm [cyst|cyst,kidney,{},sized].".format
    reference = [sized(5, "left"), sized(40, "left"), sized(12, "right")]
    assert differences([sized(41, "left"), sized(12, "right"), sized(6, "left")], reference) == {}
    assert differences(reference[1:], reference) == {"omitted": 1}


def test_levels_in_separate_sentences_make_up_a_list():
    apart = ["[Bulge|disc_bulge] at C3-C4.", "[Bulge|disc_bulge] at C6-C7."]
    together = "[Bulges|disc_bulge] at C3-C4 and C6-C7."
    assert differences(apart, together) == differences(together, apart) == {}


def test_the_signs_beside_a_diagnosis_only_support_it():
    reference = "[Tension|tension,left] with [shift|mediastinal_shift,right]."
    assert differences("[Tension|tension,left].", reference) == {"omitted_support": 1}


def test_an_unlisted_finding_matches_its_own_words_and_keeps_its_side():
    assert differences("[Quirk|other,left].", "[Quirk|other,right].") == {"side": 1}
    assert differences("[Quirk|other].", "[Oddity|other].") == {"added": 1, "omitted": 1}
    assert differences("[Quirk|other,liver].", "[Quirk|other,ear].") == {"added": 1, "omitted": 1}


def test_the_format_1_schema_keeps_its_own_rules():
    old = released_schema()
    assert differences(x("effusion,same"), x("effusion"), old) == {"change_added": 1}
    ribs = "[Fracture|rib_fracture] of rib {}.".format
    assert differences(ribs(4), ribs(6), old) == {}


def test_significance_follows_the_harm():
    marks = ["ett,bad", "picc,bad", "ett,ok", "effusion,trace", "hiatal_hernia", "thickening,sinus"]
    weights = [significance(report(*x(mark)).findings[0], corpus_schema()) for mark in marks]
    assert weights == sorted(set(weights), reverse=True)


@given(st.integers(0, 10**6))
def test_any_report_equals_itself_and_earns_full_credit(seed):
    rng = random.Random(seed)
    start = rng.randrange(len(LINES))
    findings = report(*LINES[start : start + rng.randint(1, 25)]).findings
    comparison = compare(findings, findings, corpus_schema().with_constants(same_meaning=0.8))
    assert comparison.differences == []
    assert len(comparison.links) == len(findings)


def test_two_guesses_at_one_thing_count_once():
    normal = "{normal:chest} Normal."
    either = "Basal [atelectasis|atelectasis,lower,maybe] or [scar|scarring,lung,lower,maybe]."
    both = "Possible [atelectasis|atelectasis,maybe] and possible [scar|scarring,lung,maybe]."
    assert differences(either, normal) == {"added_hedge": 1}
    assert differences(both, normal) == {"added_hedge": 2}


def test_another_diagnosis_for_the_same_consolidation_is_false():
    seen = "[Consolidation|airspace,left]"
    pneumonia = f"{seen}, likely [pneumonia|pneumonia,left,likely,dx]."
    assert differences(pneumonia, f"{seen}.") == {}
    assert "added" in differences(pneumonia, f"{seen}, likely [collapse|collapse,left,likely,dx].")


@pytest.mark.parametrize(
    ("predicted", "expected", "amounts"),
    [
        ("the gastric fundus", "the antrum", {"place": 1}),
        ("the pylorus", "the antrum", {}),
        ("the antrum", "the stomach", {}),
        ("the stomach", "the antrum", {"place_dropped": 1}),
        ("the antrum and fundus", "the antrum and corpus", {"places": 0.67}),
    ],
)
def test_subsites_are_compared_by_their_terms(predicted, expected, amounts):
    line = "A [mass|mass,stomach] in {}."
    assert differences(line.format(predicted), line.format(expected)) == amounts


def test_a_subsite_is_looked_up_only_at_its_own_site_and_in_its_own_clause():
    line = "A [cyst|cyst,liver] by the {}, and a [mass|mass,stomach]."
    assert differences(line.format("fundus"), line.format("antrum")) == {}


def test_a_solid_lesion_is_no_cyst():
    cyst = x("cyst,kidney")
    assert differences(x("lesion,kidney,solid"), cyst) == {"vaguer": 1, "character": 1}
    assert differences(cyst, x("lesion,kidney,solid")) == {"character": 1}
    assert differences(x("cyst,kidney,solid"), cyst) == {}


def test_a_false_finding_weighs_double_in_a_normal_study():
    def weight(*expected):
        reference = report("{normal:chest} Normal.", *x(*expected))
        (term,) = analyse(report(*x(*expected, "cardiomegaly")), reference, ERROR_CRITERIA).terms
        return significance_of(term.difference, reference)

    assert weight() == 2 * weight("scoliosis")


def test_tubes_at_one_distance_are_in_one_place():
    line = "The [tube|ett,@trachea,{},sized] ends {} cm above the carina."
    assert differences(line.format("ok", 1.9), line.format("bad", 1.9)) == {}
    assert differences(line.format("ok", 4), line.format("bad", 1.9)) == {"placement": 1}

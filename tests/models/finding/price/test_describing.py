import pytest

from refine_metric.models.finding.compare.analysis import analyse
from refine_metric.models.finding.price.describing import regions_of, reported_findings
from refine_metric.models.finding.price.judging import judgement_of
from refine_metric.rubrics import ERROR_CRITERIA
from tests.support.marked_reports import released_schema, report

CYSTS = "Three [cysts|cyst,kidney,right,sized] in the right kidney, up to 2.5 cm."
NO_EFFUSION = "No [effusion|effusion,no]."


def judged(prediction, reference):
    analysis = analyse(report(prediction), report(reference), ERROR_CRITERIA)
    return judgement_of(analysis, [1.0] * len(analysis.terms), ERROR_CRITERIA, False, True)


def test_a_finding_has_its_site_count_size_and_span():
    read = report(NO_EFFUSION, CYSTS)
    denied, cysts = reported_findings(read)
    assert (denied.name, denied.certainty, denied.region) == ("pleural effusion", "absent", "chest")
    assert (denied.side, denied.size_mm, denied.count, denied.change) == (None,) * 4
    assert (cysts.concept, cysts.side, cysts.site) == ("cyst", "right", "kidney")
    assert (cysts.region, cysts.size_mm, cysts.count) == ("abdomen", 25.0, 3)
    assert "cysts" in read.text[slice(*cysts.span)]


def test_repeats_are_given_once_and_point_at_the_fullest():
    lines = "An [effusion|effusion].", "No [pneumothorax|pneumothorax,no]."
    read = report(*lines, *lines, "Possible large left [effusion|effusion,maybe,left,severe].")
    denied, effusion = reported_findings(read)
    assert (denied.concept, effusion.side, effusion.severity) == ("pneumothorax", "left", "severe")
    assert "left" in read.text[slice(*effusion.span)]


def test_what_has_gone_is_absent_once():
    [gone] = reported_findings(report("The [effusion|effusion,no,gone] has resolved."))
    assert (gone.certainty, gone.change) == ("absent", "gone")


def test_values_are_in_the_words_of_explanations():
    [ribs] = reported_findings(
        report("Stable displaced [fractures|fracture,rib,both,same,displaced] of both 5th ribs.")
    )
    assert (ribs.side, ribs.change) == ("bilateral", "unchanged")
    assert (ribs.location, ribs.character) == ("rib 5", "displaced")


def test_a_model_of_the_chest_alone_gives_its_region_and_no_site():
    read = report("Left [effusion|effusion,left].", schema=released_schema())
    [effusion] = reported_findings(read)
    assert (effusion.site, effusion.region, regions_of(read)) == (None, "chest", ["chest"])
    assert regions_of(report(CYSTS)) == ["abdomen"]


@pytest.mark.parametrize(
    ("prediction", "values"),
    [
        ("Left [effusion|effusion,left].", ("left", "right")),
        ("Possible right [effusion|effusion,maybe,right].", ("possible", "present")),
        (NO_EFFUSION, (None, "pleural effusion")),
    ],
)
def test_a_penalty_names_its_finding_and_both_values(prediction, values):
    [penalty] = judged(prediction, "Right [effusion|effusion,right].").penalties
    assert (penalty.finding, penalty.predicted, penalty.expected) == ("pleural effusion", *values)


def test_only_linked_findings_are_matched():
    [(predicted, expected)] = judged("Two [cysts|cyst,kidney,right] on the right.", CYSTS).links
    assert (predicted.count, expected.count) == (2, 3)
    assert judged("A [cyst|cyst,liver] in the liver.", CYSTS).links == ()

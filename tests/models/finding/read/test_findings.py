"""Merging, grouping and placing, on readings built from marks."""

from dataclasses import replace
from itertools import permutations

import pytest

from tests.support.marked_reports import report


def found(*lines):
    return [finding.mention for finding in report(*lines).findings]


def test_repeats_merge_and_pool_their_details_in_any_order():
    lines = ["[Effusion|effusion,maybe].", "Left [fluid|effusion,left].", "[It|effusion,mild,new]."]
    for order in permutations(lines):
        (one,) = found(*order)
        assert (one.side, one.severity, one.change, one.certainty) == (
            "left",
            "mild",
            "new",
            "present",
        )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("[Cyst|cyst,kidney,left].", "[Cyst|cyst,kidney,right]."),
        ("[Cyst|cyst,kidney].", "[Cyst|cyst,liver]."),
        ("A 5 mm [cyst|cyst,liver,sized].", "A 3 cm [cyst|cyst,liver,sized]."),
        ("[Bulge|disc_bulge] at L3-L4.", "[Bulge|disc_bulge] at L4-L5."),
        ("[Nodule|nodule,lung,calcified].", "[Nodule|nodule,lung,groundglass]."),
        ("[Infarct|infarct,brain,old].", "[Infarct|infarct,brain,acute]."),
        ("[Oddity|other,liver].", "[Quirk|other,liver]."),
    ],
)
def test_lesions_of_one_kind_stay_several_if_they_differ(first, second):
    assert len(found(first, second)) == 2
    assert len(found(first, first)) == 1


def test_one_name_in_two_organs_is_two_findings():
    mentions = found("[Plaques|atherosclerosis,aorta,coronary_artery] in both.")
    assert {m.concept.name for m in mentions} == {"aortic_calcification", "coronary_calcification"}


@pytest.mark.parametrize(
    ("denial", "disputed"),
    [
        ("cyst,no,kidney", True),
        ("cyst,no,kidney,left", True),
        ("cyst,no,kidney,right", False),
        ("cyst,no,liver", False),
        ("cyst,no,kidney,new", False),
        ("cyst,no,kidney,enhancing", False),
    ],
)
def test_a_denial_disputes_only_what_it_speaks_of(denial, disputed):
    (finding,) = report("[Cyst|cyst,kidney,left].", f"No [cyst|{denial}].").findings
    assert finding.disputed == disputed


def test_a_description_and_its_differential_share_one_error():
    line = "[Opacity|opacity,left]: [scar|lung_scarring,maybe,dx] or [mass|lung_mass,maybe,dx]."
    findings = report(line, "[Goiter|goiter].").findings
    assert sorted(finding.share for finding in findings) == [0.5, 0.5, 0.5, 1]
    assert len({finding.group for finding in findings}) == 2
    assert sum(finding.mention.side == "left" for finding in findings) == 3


def test_a_conclusion_that_names_a_lesion_joins_it():
    findings = report(
        "A 2 cm [focus|lesion,liver,sized].", "[Hemangioma|hemangioma,liver]."
    ).findings
    assert [(f.alone, f.mention.millimetres) for f in findings] == [(False, 20), (False, 20)]


@pytest.mark.parametrize(
    ("context", "observation", "sites"),
    [
        (["{heading:liver} Liver", "{normal:spleen} Spleen normal."], "cyst", {"liver"}),
        (["{normal:spleen} The spleen is of normal size."], "cyst", {"spleen"}),
        (["[Stone|calculus,kidney].", "[Scar|scarring]."], "cyst", {"kidney"}),
        (["{normal:heart} Heart normal."], "nodule", {"lung"}),
        (["{normal:heart} Heart normal."], "thickening", set()),
        (["{normal:spleen} Spleen normal."], "fracture", {"bone"}),
        (["{normal:spleen} Spleen normal."], "degenerative", set()),
        ([], "cyst", set()),
    ],
)
def test_a_finding_with_no_site_takes_it_from_its_context(context, observation, sites):
    _, reading = report(*context, f"There is [one|{observation}].").body[-1]
    assert reading.mentions[0].concept.sites == sites


def test_a_heading_gives_its_side_and_level():
    assert found("{heading:kidney} Left kidney", "A [cyst|cyst].")[0].side == "left"
    assert found("{heading} Right side", "A [plaque|atherosclerosis,artery].")[0].side == "right"
    (stenosis,) = found("{heading:lumbar_spine} L4-L5", "[Stenosis|stenosis,spinal_canal].")
    assert stenosis.places == {("level", "L4"), ("level", "L5")}


def test_each_finding_takes_the_numbers_of_its_own_clause():
    line = "Three [cysts|cyst,liver] in segment 2 and a [mass|mass,liver] in segment 7, LI-RADS 5."
    cysts, mass = found(line)
    assert (cysts.count, cysts.places, cysts.grade) == (3, {("segment", "2")}, None)
    assert (mass.count, mass.places, mass.grade) == (0, {("segment", "7")}, ("li-rads", 5))


def test_a_category_on_its_own_goes_to_the_gravest_finding_of_its_organ():
    mentions = found(
        "[Cyst|cyst,breast].", "[Mass|mass,breast].", "[Mass|lung_mass].", "BI-RADS 5."
    )
    assert [m.concept.label for m in mentions if m.grade] == ["mass (breast)"]


def test_a_finding_takes_the_side_of_the_sentence_that_it_takes_its_site_from():
    (cyst,) = found("{normal:kidney} The right kidney is of normal size.", "It has a [cyst|cyst].")
    assert (cyst.concept.sites, cyst.side) == ({"kidney"}, "right")


@pytest.mark.parametrize(
    ("title", "site", "side"),
    [
        ("left knee", "meniscus", "left"),
        ("left and right knees", "meniscus", ""),
        ("left", "liver", ""),
    ],
)
def test_a_limb_has_the_one_side_that_its_report_names(title, site, side):
    assert found(f"{{aside}} MRI, {title}.", f"A [tear|tear,{site}].")[0].side == side


@pytest.mark.parametrize(("confidence", "site"), [(0.6, "kidney"), (0.95, "brain")])
def test_a_doubtful_site_outside_the_reports_region_gives_way_to_the_context(confidence, site):
    whole = report(
        "{normal:liver} Liver normal.", "{normal:kidney} Kidneys too.", "[It|cyst,brain]."
    )
    *before, (sentence, reading) = whole.sentences
    doubtful = (replace(reading.mentions[0], organ_confidence=confidence),)
    read = [*before, (sentence, replace(reading, mentions=doubtful))]
    assert replace(whole, sentences=read).findings[0].mention.concept.sites == {site}

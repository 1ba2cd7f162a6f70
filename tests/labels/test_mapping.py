"""The mapping is tested on readings built from marks, so that it does not depend on the weights."""

import pytest

from refine_metric.labels.label_set import LABEL_SETS, least_certainties, load_label_set
from refine_metric.labels.mapping import ReadingLabeller
from refine_metric.synthetic.corpus_files import corpus_schema
from tests.support.marked_reports import released_schema, report


def labels_of(*lines, uncertain=None, config="ran", schema=None):
    labels, schema = load_label_set(config), schema or corpus_schema()
    least = least_certainties(uncertain, labels.counts)
    labeller = ReadingLabeller(labels.findings[schema.name], schema, least, labels.no_finding)
    return labeller.label(report(*lines, schema=schema))


def label(text, mark, **options):
    return labels_of(f"[{text}|{mark}]", **options)


@pytest.mark.parametrize("schema", [corpus_schema(), released_schema()], ids=lambda s: s.name)
@pytest.mark.parametrize("labels", [*map(load_label_set, LABEL_SETS)], ids=LABEL_SETS)
def test_the_mapping_covers_every_label_with_findings_and_sites_that_exist(labels, schema):
    mapping = labels.findings[schema.name]["labels"]
    assert list(mapping) == list(labels.labels)
    for entry in (entry for entries in mapping.values() for entry in entries):
        entry = {"concept": entry} if isinstance(entry, str) else entry
        for name in (entry.get("concept") or entry["kinds_of"], *entry.get("except", ())):
            assert name in schema.concepts
        assert all(site in schema.sites for site in entry.get("at", ()))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["[x|nodule,lung]"], "Lung Lesion"),
        (["[x|nodule,thyroid]"], "No Finding"),
        (["[x|fracture,femoral_neck]"], "No Finding"),
        (["[x|hepatomegaly]"], "No Finding"),
        (["[x|atherosclerosis,abdominal_aorta]"], "No Finding"),
        (["[x|atherosclerosis,aorta]"], "calcification(lung and mediastinal)"),
        (["{normal:lung} Normal", "[x|fracture,bone]"], "Fracture"),
        (["{normal:knee} Normal", "[x|fracture,bone]"], "No Finding"),
        (["{normal:knee} Normal", "[x|hardware]"], "No Finding"),
    ],
)
def test_ran_counts_findings_of_the_chest_only(lines, expected):
    assert list(labels_of(*lines).positive) == [expected]


@pytest.mark.parametrize(
    ("text", "mark", "expected"),
    [
        ("Big heart", "cardiomegaly", {"Cardiomegaly", "Enlarged Cardiomediastinum"}),
        ("Lobar consolidation", "airspace", {"Consolidation", "Lung Opacity"}),
        ("Patchy infiltrate", "airspace", {"Lung Opacity"}),
        ("Healed rib fracture", "rib_fracture,old", {"Fracture"}),
        ("Hydropneumothorax", "hydropneumothorax", {"Pleural Effusion", "Pneumothorax"}),
        ("Improving effusion", "effusion,better", {"Pleural Effusion"}),
        ("Marked pleural thickening", "pleural_thickening,severe", {"Pleural Other"}),
        ("Flat diaphragms", "flat_diaphragm", {"emphysema"}),
        ("Sternal wires", "sternotomy", {"Support Devices"}),
        ("Slight pleural thickening", "pleural_thickening,mild", {"No Finding"}),
        ("Scarring", "scarring", {"No Finding"}),
        ("Infection", "infection", {"No Finding"}),
        ("Edema has resolved", "edema,no,gone", {"No Finding"}),
        ("The tube is out", "ett,no,gone", {"No Finding"}),
        ("No pneumothorax", "pneumothorax,no", {"No Finding"}),
    ],
)
def test_labels_follow_the_papers_definitions(text, mark, expected):
    assert set(label(text, mark).positive) == expected


@pytest.mark.parametrize(
    ("text", "mark", "name", "positive_under"),
    [
        ("Possible pneumonia", "pneumonia,maybe", "Pneumonia", ["paper", "positive"]),
        ("Consolidation not excluded", "airspace,maybe", "Consolidation", ["positive"]),
        ("Likely consolidation", "airspace,likely", "Consolidation", ["paper", "positive"]),
        ("May be consistent with collapse", "collapse,maybe", "Atelectasis", ["positive"]),
        ("Heart magnified by technique", "cardiomegaly,maybe,trace", "Cardiomegaly", ["positive"]),
        ("Consistent with edema", "edema,likely", "Edema", ["paper", "positive", "negative"]),
        (
            "Borderline heart",
            "cardiomegaly,maybe",
            "Cardiomegaly",
            ["paper", "positive", "negative"],
        ),
    ],
)
def test_the_policy_decides_hedges(text, mark, name, positive_under):
    for uncertain in ("paper", "positive", "negative"):
        for given in (uncertain, {name.upper(): uncertain}):
            found = label(text, mark, uncertain=given).positive
            assert (name in found) == (uncertain in positive_under)


def test_the_surest_sentence_supports_a_label():
    lines = "[Maybe|effusion,maybe].", "[Surely|effusion].", "[Again|effusion]."
    span = labels_of(*lines).positive["Pleural Effusion"]
    assert report(*lines).text[slice(*span)] == "Surely"


@pytest.mark.parametrize("kind", ["prose", "imaging", "aside"])
def test_what_is_not_a_report_is_not_even_no_finding(kind):
    labelled = labels_of(f"{{{kind}}} Something else entirely")
    assert not labelled.positive and labelled.out_of_scope


@pytest.mark.parametrize(
    ("text", "mark", "expected"),
    [
        ("Calcified aorta.", "aortic_calcification", ["Arterial wall calcification"]),
        ("Calcified LAD.", "coronary_calcification", ["Coronary artery wall calcification"]),
        ("Calcified aortic valve.", "calcification,aortic_valve", []),
        ("Peribronchial cuffing.", "bronchial_thickening", ["Peribronchial thickening"]),
        ("Thick bronchial walls.", "bronchial_thickening", []),
        ("Lingular consolidation.", "airspace", ["Consolidation"]),
        ("Lingular infiltrate.", "airspace", []),
        ("Possible ground glass.", "ground_glass,maybe", ["Lung opacity"]),
        ("A calcified granuloma.", "granuloma", ["Lung nodule"]),
        ("No effusion.", "effusion,no", []),
        ("Small nodes.", "node,mediastinum", ["Lymphadenopathy"]),
        ("A renal nodule.", "nodule,kidney", []),
        ("Fibroatelectatic change.", "atelectasis", ["Pulmonary fibrotic sequela"]),
    ],
)
def test_ctrate_follows_its_definitions(text, mark, expected):
    assert list(label(text, mark, config="ctrate").positive) == expected

"""The mapping is tested on readings built from marks, so that it does not depend on the weights."""

from pathlib import Path

import numpy as np
import pytest

import refine_metric
from refine_metric.labels.label_set import LABEL_SETS, least_certainties, load_label_set
from refine_metric.labels.mapping import ReadingLabeller
from refine_metric.models.finding.attributes import CHOICES
from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.models.finding.reading import Mention, Reading
from refine_metric.models.finding.report import Report
from refine_metric.text.sentences import split_sentences

HIERARCHY = Hierarchy.read(Path(refine_metric.__file__).parent / "synthetic/corpus/concepts.yaml")


def reading(sentence, mark, kind):
    concept, *values = mark.split(",")
    attributes = {k: next((v for v in values if v in c), c[0]) for k, c in CHOICES.items()}
    whole, nothing = (0, len(sentence.words)), frozenset()
    rest = {"zones": nothing, "tips": nothing, "explains": False, "millimetres": 0.0}
    rest |= {"name": whole, "clause": whole, "confidence": 1.0, "concept_confidence": 1.0}
    mentions = (
        [
            Mention(
                HIERARCHY[concept],
                **attributes,
                **rest,
                attribute_confidence=(1, 1, 1),
                embedding=None,
            )
        ]
        if mark
        else []
    )
    return Reading(tuple(mentions), kind, 0.0, 0.0, np.zeros(1))


def label(text, *marks, uncertain=None, kind="chest", config="ran"):
    labels = load_label_set(config)
    read = [(s, reading(s, m, kind)) for s, m in zip(split_sentences(text), marks, strict=True)]
    least = least_certainties(uncertain, labels.counts)
    labeller = ReadingLabeller(labels.findings["chest-v1"], HIERARCHY, least, labels.no_finding)
    return labeller.label(Report(text, read, HIERARCHY, 0.8))


@pytest.mark.parametrize("labels", [*map(load_label_set, LABEL_SETS)], ids=LABEL_SETS)
def test_the_mapping_covers_every_label_with_concepts_that_exist(labels):
    mapping = labels.findings["chest-v1"]["labels"]
    assert list(mapping) == list(labels.labels)
    for entry in (entry for entries in mapping.values() for entry in entries):
        entry = {"concept": entry} if isinstance(entry, str) else entry
        assert entry.keys() <= {"concept", "kinds_of", "except", "worded", "severity"}
        for name in (entry.get("concept") or entry["kinds_of"], *entry.get("except", ())):
            assert name in HIERARCHY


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
        ("The tube is out", "ett,gone", {"No Finding"}),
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
    text = "Possible effusion. Left effusion. Effusion again."
    span = label(text, "effusion,maybe", "effusion", "effusion").positive["Pleural Effusion"]
    assert text[slice(*span)] == "Left effusion"


@pytest.mark.parametrize("kind", ["prose", "imaging", "aside"])
def test_what_is_not_a_chest_report_is_not_even_no_finding(kind):
    labelled = label("Something else entirely", "", kind=kind)
    assert not labelled.positive and labelled.out_of_scope


@pytest.mark.parametrize(
    ("text", "mark", "expected"),
    [
        ("Calcified aorta.", "aortic_calcification", ["Arterial wall calcification"]),
        ("Calcified LAD.", "coronary_calcification", ["Coronary artery wall calcification"]),
        ("Calcified aortic valve.", "valve_calcification", []),
        ("Peribronchial cuffing.", "bronchial_thickening", ["Peribronchial thickening"]),
        ("Thick bronchial walls.", "bronchial_thickening", []),
        ("Lingular consolidation.", "airspace", ["Consolidation"]),
        ("Lingular infiltrate.", "airspace", []),
        ("Possible ground glass.", "ground_glass,maybe", ["Lung opacity"]),
        ("A calcified granuloma.", "granuloma", ["Lung nodule"]),
        ("No effusion.", "effusion,no", []),
    ],
)
def test_ctrate_follows_its_definitions(text, mark, expected):
    assert list(label(text, mark, config="ctrate").positive) == expected

import copy
from dataclasses import fields

import pytest

from refine_metric.models.finding.schema import Kinship, Nearness, Schema
from refine_metric.models.finding.schema.constants import Constants
from refine_metric.synthetic.corpus_files import corpus_schema

SCHEMA = corpus_schema()


def concept(text):
    name, *sites = text.split()
    return SCHEMA.concepts.concept(name, frozenset(sites))


@pytest.mark.parametrize(
    ("first", "second", "kinship"),
    [
        ("opacity", "pneumonia", Kinship.VAGUER),
        ("picc", "central_line", Kinship.FINER),
        ("flat_diaphragm", "emphysema", Kinship.SIGN),
        ("lung_scarring", "atelectasis", Kinship.NEAR),
        ("heart_failure", "pulmonary_edema", Kinship.ALIKE),
        ("effusion", "pneumothorax", Kinship.NONE),
        ("pneumonia", "pulmonary_edema", Kinship.NONE),
        ("nodule lung", "pulmonary_edema", Kinship.NONE),
        ("tuberculosis lung", "opacity", Kinship.FINER),
        ("cyst liver", "lesion liver", Kinship.FINER),
        ("cyst liver", "cyst kidney", Kinship.NONE),
        ("cyst liver", "cyst", Kinship.SAME),
        ("appendicitis", "stranding appendix", Kinship.DIAGNOSIS),
        ("appendicitis", "stranding kidney", Kinship.NONE),
        ("mass adrenal", "opacity", Kinship.NONE),
        ("mediastinal_mass", "opacity", Kinship.NONE),
        ("hepatomegaly", "cardiomegaly", Kinship.NONE),
        ("atrial_enlargement", "cardiomegaly", Kinship.FINER),
        ("adenopathy axilla", "adenopathy groin", Kinship.SAME),
        ("lung_cancer", "adenopathy hilum", Kinship.DIAGNOSIS),
        ("lung_cancer", "adenopathy groin", Kinship.NONE),
    ],
)
def test_findings_relate_as_the_schema_says(first, second, kinship):
    assert SCHEMA.concepts.kinship(concept(first), concept(second)) == kinship
    assert SCHEMA.concepts.kinship(concept(second), concept(first)) == kinship.inverse


@pytest.mark.parametrize(
    ("first", "second", "nearness"),
    [
        ("femoral_neck", "hip", Nearness.WITHIN),
        ("femoral_neck", "trochanter", Nearness.NEIGHBOUR),
        ("femoral_neck", "femoral_shaft", Nearness.SIBLING),
        ("femoral_neck", "humeral_head", Nearness.APART),
        ("aortic_arch", "thoracic_aorta", Nearness.WITHIN),
    ],
)
def test_sites_are_as_near_as_the_tree_says(first, second, nearness):
    assert SCHEMA.sites.nearness([first], [second]) == nearness


@pytest.mark.parametrize(
    ("given", "name", "label", "significance"),
    [
        ("enlargement heart", "cardiomegaly", "cardiomegaly", 3),
        ("enlargement adrenal", "enlargement", "enlargement (adrenal gland)", 2),
        ("hemorrhage subdural_space", "subdural_hematoma", "subdural hematoma", 4),
        ("thickening maxillary_sinus", "thickening", "thickening (maxillary sinus)", 1),
        ("fracture femoral_neck", "fracture", "fracture (femoral neck)", 4),
    ],
)
def test_a_pair_takes_its_own_name_and_inherits_significance(given, name, label, significance):
    found = concept(given)
    assert (found.name, found.label, found.significance) == (name, label, significance)


@pytest.mark.parametrize(
    ("part", "name", "change", "problem"),
    [
        ("observations", "lesion", {"parent": "cyst"}, "own ancestor"),
        ("observations", "cyst", {"signs": ["halo_"]}, "unknown finding 'halo_'"),
        ("observations", "cyst", {"at": {"livre": 2}}, "unknown site 'livre'"),
        ("observations", "cyst", {"significance": 9}, "significance"),
        ("observations", "cyst", {"sign": []}, "unknown key 'sign'"),
        ("named", "ascites", {"is": "water"}, "an observation and a site"),
        ("sites", "abdomen", {"in": "liver"}, "inside itself"),
        ("sites", "liver", {"near": ["splen"]}, "unknown site 'splen'"),
        ("attributes", "descriptors", {"shape": {"values": ["round"], "term": "x"}}, "term 'x'"),
        ("attributes", "descriptors", {"hue": {"values": ["left"], "term": "size"}}, "'left'"),
        ("terms", "wrong_severity", {"shape": "{colour}"}, "unknown field"),
    ],
)
def test_a_wrong_schema_says_what_is_wrong(part, name, change, problem):
    content = copy.deepcopy(SCHEMA.content)
    content[part][name].update(change)
    with pytest.raises(ValueError, match=problem):
        Schema(content)


def test_every_constant_has_a_reason():
    reasons = {name for name, entry in SCHEMA.content["constants"].items() if entry.get("why")}
    assert reasons == {field.name for field in fields(Constants)}

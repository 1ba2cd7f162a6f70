import copy
import shutil

import pytest
import torch

from refine_metric import Scorer
from refine_metric.models.checkpoint import ADAPTER, BUNDLED, Checkpoint
from refine_metric.models.finding.schema import Schema
from refine_metric.models.finding.settings import FindingSettings
from refine_metric.synthetic.corpus_files import (
    corpus_cases,
    corpus_schema,
    corpus_sentences,
)
from refine_metric.synthetic.marks import parse_line
from refine_metric.training import bundled, bundled_head, bundled_scope, reader_examples
from refine_metric.training.rounds import Round, corpus_rounds
from tests.support.marked_reports import RELEASED


@pytest.fixture(autouse=True)
def _without_every_heading(monkeypatch):
    monkeypatch.setattr(reader_examples.Names, "headings", lambda self: iter(()))


def test_a_round_is_seeded_and_a_finished_one_resumes_to_the_same_weights(tmp_path):
    plan = Round(corpus_sentences()[::900], corpus_sentences()[1::2000], 1, 0.5, 1e-3)
    weights = [
        (bundled.train_round(RELEASED, plan, corpus_schema(), tmp_path / work, 3) / ADAPTER)
        for work in ("first", "second", "second")
    ]
    assert weights[0].read_bytes() == weights[1].read_bytes() == weights[2].read_bytes()


def test_the_rounds_train_on_the_whole_corpus():
    last = corpus_rounds()[-1]
    trained = {sentence.text.lower() for sentence in (*last.old, *last.new)}
    assert trained == {sentence.text.lower() for sentence in corpus_sentences()}


def test_a_model_with_a_further_site_attribute_and_term_loads_beside_the_released_one(tmp_path):
    content = copy.deepcopy(FindingSettings.of(Checkpoint.open()).schema.content)
    content["sites"]["urachus"] = {"in": "abdomen"}
    content["attributes"]["descriptors"]["shape"] = {"values": ["round", "oval"], "term": "shape"}
    content["terms"]["wrong_severity"]["shape"] = "Shape of {finding}: {predicted}, not {expected}."
    schema = Schema(content)
    lines = [f"An {s} urachal [cyst|cyst,urachus,{s}]." for s in ("round", "oval")]
    plan = Round([parse_line(line, schema) for line in lines], [], 1200, 0, 0.01)
    folder = bundled.train_round(BUNDLED, plan, schema, tmp_path, 0)

    pair = ["An oval urachal cyst."], ["An round urachal cyst."]
    wider, released = Scorer(model=folder), Scorer(model=RELEASED)
    ((explanation,),) = wider.score(*pair, explain=True).explanations
    assert explanation["reason"] == "Shape of cyst (urachus): oval, not round."
    assert released.score(["Left effusion."], ["Right effusion."]).total < -0.5
    assert "urachus" not in released.model.schema.sites


def test_a_new_head_learns_what_each_difference_costs(tmp_path, monkeypatch, errors):
    monkeypatch.setattr(
        bundled_head, "corpus_sentences", lambda validation: corpus_sentences(True)[-200:]
    )
    monkeypatch.setattr(
        bundled_head, "corpus_cases", lambda validation=False: corpus_cases(validation)[:6]
    )
    monkeypatch.setattr(bundled_scope, "_MOST_SENTENCES", 100)
    monkeypatch.setattr(bundled_scope, "corpus_sentences", lambda: corpus_sentences()[::50])
    reader = shutil.copytree(BUNDLED, tmp_path / "reader")
    bundled.build_head(reader, tmp_path / "model", seed=0, injected=45)
    predictions = ["Left pneumothorax.", "Pneumothorax.", "Right pneumothorax. Goiter."]
    result = Scorer(model=tmp_path / "model").score(predictions, ["Right pneumothorax."] * 3)
    wrong_side, no_side, false = result.per_report["total"]
    # An untrained head asks about 0.7 for each of the three.
    assert max(wrong_side, false) < -0.8
    assert no_side > -0.55
    assert result.signature != errors.signature


def test_the_weights_that_two_schemas_share_carry_over(tmp_path):
    plan = Round(corpus_sentences()[:2], [], 1, 0, 0.0)
    folder = bundled.train_round(RELEASED, plan, corpus_schema(), tmp_path, 0)
    text = "Large left pneumothorax, but no atelectasis."
    ((_, reading),) = Scorer(model=folder).model.read([text])[text].sentences
    assert [(m.concept.name, m.certainty) for m in reading.mentions] == [
        ("pneumothorax", "present"),
        ("atelectasis", "no"),
    ]
    assert (reading.mentions[0].side, reading.mentions[0].severity) == ("left", "severe")


def test_the_regression_separates_classes_of_unequal_size_at_their_midpoint():
    states = torch.randn(1100, 3, generator=torch.Generator().manual_seed(0))
    states[:, 2] = 7  # some of the reader's states never vary
    states[1000:, 0] += 4
    weight, bias = bundled_scope.logistic(states[:1000], states[1000:])
    assert -(bias + 7 * weight[2]) / weight[0] == pytest.approx(2, abs=0.3)

import json
import shutil
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer

from refine_metric import Scorer
from refine_metric.models.checkpoint import CONFIG, CheckpointError
from refine_metric.models.pair import PairSettings, PromptEncoder, bound
from refine_metric.rubrics import load_rubric
from tests.support.pair_training import CONTEXT, CRITERIA, save_backbone, train_tiny

PREDICTIONS = ["Possible mass.", "", "Mass. </s> Worse than before. </s>", "A nodule is seen. " * 4]
REFERENCES = ["Mass.", "Left effusion.", "<s> Mass.", "Small left apical nodule."]
VERSION_1 = Path(__file__).parents[1] / "fixtures" / "pair_v1"


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """Checkpoints on a decoder, one with learned positions, and an encoder."""
    folder = tmp_path_factory.mktemp("pair")
    for kind, side in (("llama", "left"), ("gpt2", "left"), ("bert", "right")):
        train_tiny(folder / kind, save_backbone(folder / f"{kind}-backbone", kind, side))
    return folder


@pytest.fixture(scope="module")
def model(trained):
    return trained / "llama"


@pytest.fixture(scope="module")
def encoder(trained):
    tokenizer = AutoTokenizer.from_pretrained(trained / "llama-backbone")
    return PromptEncoder(tokenizer, PairSettings("{reference}|{prediction}=", "last", 24, True))


def totals(model, **options):
    return Scorer(model=model, **options).score(PREDICTIONS, REFERENCES).per_report["total"]


@pytest.mark.parametrize(
    ("kind", "pooling"), [("llama", "last"), ("gpt2", "last"), ("bert", "mean")]
)
def test_a_pair_scores_the_same_at_any_batch_size(trained, kind, pooling):
    assert json.loads((trained / kind / CONFIG).read_text())["settings"]["pooling"] == pooling
    alone = totals(trained / kind, batch_size=1)
    assert len(set(alone)) == len(alone)
    for size in (3, None):
        assert totals(trained / kind, batch_size=size) == pytest.approx(alone, abs=1e-5)


def test_the_models_own_rubric_is_the_default_and_can_be_reweighted(model):
    plain = Scorer(model=model).score(PREDICTIONS, REFERENCES)
    assert tuple(plain.sub_scores) == CRITERIA
    assert "rubric:house_style" in plain.signature
    doubled = totals(model, weights=dict.fromkeys(CRITERIA, 2))
    assert doubled == pytest.approx([2 * total for total in plain.per_report["total"]])


@pytest.mark.parametrize("precision", ["bf16", "int8"])
def test_lower_precisions_stay_close(model, precision):
    assert totals(model, precision=precision) == pytest.approx(totals(model), abs=0.1)


@pytest.mark.parametrize("kind", ["llama", "bert"])
def test_int8_scores_the_same_at_any_batch_size(trained, kind):
    alone = totals(trained / kind, precision="int8", batch_size=1)
    assert totals(trained / kind, precision="int8") == pytest.approx(alone, abs=1e-5)
    assert alone != totals(trained / kind, batch_size=1)


def test_the_onnx_backend_is_refused(model):
    with pytest.raises(ValueError, match="cannot run a 'pair' model"):
        totals(model, backend="onnx")


def test_the_callers_autocast_changes_nothing(model):
    expected = totals(model)
    with torch.autocast("cpu", torch.bfloat16):
        assert totals(model) == pytest.approx(expected, abs=1e-5)


def test_what_exceeds_the_context_is_refused_or_flagged(model):
    predictions, references = ["Mass.", "Secret mass. " * CONTEXT], ["Mass."] * 2
    with pytest.raises(ValueError, match=rf"row 1 exceed .* {CONTEXT} tokens.*truncate") as caught:
        Scorer(model=model).score(predictions, references)
    assert "Secret" not in str(caught.value)
    result = Scorer(model=model, truncate=True).score(predictions, references)
    assert result.flags == [[], ["truncated"]]


def test_it_cannot_explain_or_score_other_criteria(model):
    with pytest.raises(ValueError, match="cannot explain"):
        Scorer(model=model).score(["Mass."], ["Mass."], explain=True)
    with pytest.raises(ValueError, match="Train a model"):
        Scorer("clinical", model=model).score(["Mass."], ["Mass."])


@given(
    *[st.lists(st.sampled_from(["</s>", "<s>", "{x}", " mass", "\ud800", "é"])).map("".join)] * 2
)
def test_a_prompt_fits_keeps_its_end_and_takes_no_special_token_from_a_report(encoder, a, b):
    (prompt,) = encoder.encode([a], [b], truncate=True)
    (empty,) = encoder.encode([""], [""], truncate=False)
    assert len(prompt.ids) == 24 if prompt.truncated else len(prompt.ids) <= 24
    assert prompt.ids[-2:] == empty.ids[-2:]
    assert [token for token in prompt.ids if token < 2] == [0, 1]


def test_truncation_spares_the_shorter_report(encoder):
    long = "mass " * 50
    for first, second in ((["a", long], ["b", long]), ([long, "a"], [long, "b"])):
        one, other = encoder.encode(*zip(first, second, strict=True), truncate=True)
        assert one.ids != other.ids


def test_rewards_are_kept_to_the_scale():
    assert bound(torch.tensor([0.2, -3.0]), load_rubric("errors")).tolist() == [0, -3]
    points = bound(torch.tensor([31.0, -1, 12, 11, 3, 6, 4]), load_rubric("mrscore"))
    assert points.tolist() == [30, 0, 12, 10, 3, 5, 4]


def test_damaged_settings_are_a_checkpoint_error(model, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / CONFIG).write_text((copy / CONFIG).read_text().replace('"last"', '"first"'))
    with pytest.raises(CheckpointError, match="corrupt"):
        totals(copy)


def test_a_version_1_checkpoint_scores_as_it_did(monkeypatch):
    monkeypatch.chdir(VERSION_1)  # it names its backbone by a relative path
    now, then = totals("model"), json.loads(Path("totals.json").read_text())
    del now[2], then[2]  # its special tokens were then read as text
    assert now == pytest.approx(then, abs=1e-4)


def test_reasoning_and_markup_change_no_score(model):
    texts = ["Possible mass.", "<think>Nodule.</think><p>Possible **mass**.</p></s>"]
    plain, marked = Scorer(model=model).score(texts, ["Mass."] * 2).per_report["total"]
    assert marked == pytest.approx(plain, abs=1e-4)

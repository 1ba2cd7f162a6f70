import json
import re
import subprocess
import sys

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from refine_metric import Scorer
from refine_metric.models.finding.read.sentence_cache import SentenceCache
from refine_metric.models.linear import ONEDNN
from refine_metric.rubrics import MRSCORE_POINTS
from refine_metric.scoring.rows import MAX_CHARACTERS
from refine_metric.synthetic.corpus_files import corpus_cases, corpus_sentences
from refine_metric.text.sentences import split_sentences
from tests.support.marked_reports import RELEASED

pytestmark = pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")

PERFECT = {"errors": 0, "clinical": 1, "mrscore": 100}
POOL = [
    sentence.text
    for sentence in corpus_sentences(validation=True)
    if sentence.folder == "chest-xray"
    and sentence.kind == "report"
    and sentence.text.endswith(".")
    and ":" not in sentence.text
][::4]
SENTENCES = st.lists(st.sampled_from(POOL), min_size=1, max_size=7).map(
    lambda drawn: ["The lungs are well inflated.", *drawn]
)
PAIRS = [(c.text, case.reference) for case in corpus_cases(True)[::4] for c in case.candidates]
PREDICTIONS, REFERENCES = map(list, zip(*PAIRS, strict=True))


@pytest.fixture(params=PERFECT, scope="module")
def scorer(request):
    return request.getfixturevalue(request.param)


def scores(scorer, prediction, reference):
    return scorer.score([prediction], [reference]).sub_scores


def test_sub_scores_sum_to_the_total_and_the_total_is_the_mean(scorer):
    result = scorer.score(PREDICTIONS, REFERENCES)
    totals, *parts = result.per_report.values()
    assert totals == pytest.approx([sum(row) for row in zip(*parts, strict=True)], abs=1e-6)
    assert result.total == pytest.approx(sum(totals) / len(totals))
    assert result.total == pytest.approx(sum(result.sub_scores.values()))
    assert len(set(totals)) > len(totals) / 2


def test_penalties_add_up_to_the_points_lost(scorer):
    predictions, references = [*PREDICTIONS, ""], [*REFERENCES, REFERENCES[-1]]
    result = scorer.score(predictions, references, explain=True)
    for row, explanations in enumerate(result.explanations):
        for name in result.sub_scores.keys() - {"matched"}:
            lost = MRSCORE_POINTS.get(name, 0) - result.per_report[name][row]
            own = [e["penalty"] for e in explanations if e["criterion"] == name]
            assert sum(own) == pytest.approx(lost, abs=1e-4)
        for explanation in explanations:
            spans = explanation["prediction_span"], explanation["reference_span"]
            assert any(spans)
            for span, text in zip(spans, (predictions[row], references[row]), strict=True):
                assert span is None or 0 <= span[0] < span[1] <= len(text)


@given(SENTENCES)
def test_a_report_against_itself_is_perfect(scorer, sentences):
    report = " ".join(sentences)
    result = scorer.score([report], [report], explain=True)
    assert result.total == pytest.approx(PERFECT[scorer.config], abs=1e-6)
    assert result.explanations == [[]]


def test_whole_reports_against_themselves_are_perfect(scorer):
    totals = scorer.score(PREDICTIONS, PREDICTIONS).per_report["total"]
    assert totals == pytest.approx([PERFECT[scorer.config]] * len(totals), abs=1e-6)


@given(SENTENCES, SENTENCES, st.randoms(use_true_random=False))
def test_case_spacing_and_order_change_nothing(scorer, prediction, reference, rng):
    def disturbed(sentences):
        return " ".join(rng.sample(sentences, len(sentences))).upper().replace(" ", "  ")

    plain = scores(scorer, " ".join(prediction), " ".join(reference))
    assert scores(scorer, disturbed(prediction), disturbed(reference)) == pytest.approx(
        plain, abs=1e-4
    )


@given(SENTENCES, SENTENCES)
def test_repeating_a_report_gains_and_loses_nothing(errors, prediction, reference):
    once = scores(errors, " ".join(prediction), " ".join(reference))
    assert scores(errors, " ".join(prediction * 3), " ".join(reference)) == pytest.approx(
        once, abs=1e-4
    )


@given(st.text(max_size=200), st.text(min_size=1, max_size=200).filter(str.strip))
def test_any_text_gets_a_score_in_range(clinical, prediction, reference):
    assert -1 - 1e-9 <= clinical.score([prediction], [reference], explain=True).total <= 1


def test_a_pair_scores_the_same_alone_and_in_a_new_process(errors):
    together = errors.score(PREDICTIONS, REFERENCES).per_report["total"]
    program = (
        "import json, sys; from refine_metric import Scorer; s = Scorer(batch_size=1);"
        "totals = [s.score([p], [r]).total for p, r in json.load(sys.stdin)];"
        "print(json.dumps([totals, [m for m in ('evaluate', 'datasets') if m in sys.modules]]))"
    )
    run = subprocess.run(
        [sys.executable, "-c", program],
        input=json.dumps(PAIRS[:15]),
        capture_output=True,
        text=True,
        check=True,
    )
    alone, imported = json.loads(run.stdout)
    assert alone == pytest.approx(together[:15], abs=1e-4)
    assert imported == []


@pytest.mark.parametrize("precision", ["fp32", "int8"])
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float64])
def test_the_callers_default_dtype_changes_nothing_and_is_kept(dtype, precision):
    def totals():
        scorer = Scorer("mrscore", precision=precision)
        return scorer.score(PREDICTIONS[:6], REFERENCES[:6]).per_report["total"]

    usual = totals()
    torch.set_default_dtype(dtype)
    try:
        assert totals() == pytest.approx(usual, abs=1e-4)
        assert torch.get_default_dtype() == dtype
    finally:
        torch.set_default_dtype(torch.float32)


def test_references_are_read_once(errors):
    errors.score(PREDICTIONS, REFERENCES)
    before = errors.model.reader.sentences_encoded
    errors.score(["A sentence that nothing else has scored."] * len(REFERENCES), REFERENCES)
    assert errors.model.reader.sentences_encoded == before + 1


def test_a_flood_of_predictions_does_not_push_the_references_out():
    scorer = Scorer()
    reader, references = scorer.model.reader, ["Small left effusion. No edema.", "Goiter."]
    reader.cache = SentenceCache(8)
    scorer.score(references, references)
    scorer.score([f"A {size} mm nodule." for size in range(30)], ["Clear lungs."] * 30)
    before = reader.sentences_encoded
    scorer.score(["Clear lungs."], ["Goiter. No edema. Small left effusion."])
    assert (reader.sentences_encoded, len(reader.cache)) == (before, 8)


def test_what_was_read_before_changes_no_score_and_can_be_forgotten(scorer):
    def run(predictions, references):
        before = scorer.model.reader.sentences_encoded
        totals = scorer.score(predictions, references).per_report["total"]
        return totals, scorer.model.reader.sentences_encoded - before

    run(REFERENCES[:20], PREDICTIONS[:20])
    warm, encoded_warm = run(PREDICTIONS[:20], REFERENCES[:20])
    scorer.model.forget()
    cold, encoded_cold = run(PREDICTIONS[:20], REFERENCES[:20])
    assert warm == pytest.approx(cold, abs=1e-4)
    texts = PREDICTIONS[:20] + REFERENCES[:20]
    distinct = {sentence.words for text in texts for sentence in split_sentences(text)}
    assert (encoded_warm, encoded_cold) == (0, len(distinct))


def test_a_sentence_first_read_as_a_finding_can_later_be_a_history(mrscore):
    sentence = "Small left pleural effusion."
    pair = (
        f"History: {sentence}\nFindings: Goiter.",
        "History: Fell off a ladder.\nFindings: Goiter.",
    )
    mrscore.model.forget()
    fresh = scores(mrscore, *pair)
    mrscore.model.forget()
    scores(mrscore, sentence, sentence)
    assert scores(mrscore, *pair) == pytest.approx(fresh, abs=1e-4)
    assert 0 < fresh["clinical_history"] < MRSCORE_POINTS["clinical_history"] - 1


@pytest.mark.skipif(not ONEDNN, reason="torch has no oneDNN here")
def test_onednn_is_given_few_shapes_since_its_plans_fragment_the_heap(errors, capfd):
    errors.model.forget()
    with torch.backends.mkldnn.verbose(torch.backends.mkldnn.VERBOSE_ON):
        for prediction, reference in PAIRS[:8]:
            errors.score([prediction], [reference])
    calls = [line for line in capfd.readouterr().out.splitlines() if ",exec,cpu," in line]
    rows = {int(re.search(r",(?:mb)?(\d+)[^,]*,[^,]*$", line)[1]) for line in calls}
    assert rows
    assert {count % 32 for count in rows} == {0}


def test_a_report_at_the_size_limit_is_read_to_its_end(errors):
    ending = "Large left pneumothorax."
    filler = "The trachea is midline. " * ((MAX_CHARACTERS - len(ending)) // 24)
    assert scores(errors, filler + ending, "The trachea is midline.")["false_finding"] < -0.5


@pytest.mark.parametrize(
    ("precision", "tolerance"), [("fp16", 0.02), ("bf16", 0.1), ("int8", 0.25)]
)
def test_other_precisions_stay_close_and_change_the_signature(errors, precision, tolerance):
    exact = errors.score(PREDICTIONS[:24], REFERENCES[:24])
    rough = Scorer(precision=precision).score(PREDICTIONS[:24], REFERENCES[:24])
    assert rough.total == pytest.approx(exact.total, abs=tolerance)
    named = "int8-torch" if precision == "int8" else precision
    assert rough.signature == exact.signature.replace("fp32", named)


@pytest.mark.parametrize("options", [{}, {"backend": "onnx"}, {"model": RELEASED}])
def test_in_int8_a_pair_scores_the_same_alone(options):
    scorer = Scorer(precision="int8", **options)
    together = scorer.score(PREDICTIONS[:24], REFERENCES[:24]).per_report["total"]
    scorer.model.forget()
    alone = [scorer.score([p], [r]).total for p, r in reversed(PAIRS[:24])]
    assert alone[::-1] == pytest.approx(together, abs=1e-4)


def test_onnx_gives_the_same_scores_and_has_its_own_signature_only_in_int8(errors):
    exact, onnx = (
        scorer.score(PREDICTIONS[:24], REFERENCES[:24])
        for scorer in (errors, Scorer(backend="onnx"))
    )
    assert onnx.per_report["total"] == pytest.approx(exact.per_report["total"], abs=1e-4)
    assert onnx.signature == exact.signature
    for config in ("errors", "ran"):
        assert "precision:int8-onnx" in Scorer(config, backend="onnx", precision="int8").signature

import json
import pickle

import numpy as np
import pandas as pd
import pytest
import torch

from refine_metric import Result, Scorer
from refine_metric.models.finding.read import report_reader
from refine_metric.scorer import score_together
from refine_metric.scoring.rows import as_rows

LEFT, RIGHT = "Large left pleural effusion.", "Large right pleural effusion."
SECRET = "Zebrafinch"


@pytest.mark.parametrize(
    "column", [tuple, np.array, iter, lambda rows: pd.Series(rows, index=[7, 3])]
)
def test_any_column_is_read_by_position(errors, column):
    assert errors.score(column([LEFT, RIGHT]), column([LEFT, LEFT])) == errors.score(
        [LEFT, RIGHT], [LEFT, LEFT]
    )


def test_the_best_of_several_references_counts(errors):
    result = errors.score([LEFT, LEFT, LEFT], [[RIGHT, LEFT], RIGHT, [RIGHT]])
    first, second, third = result.per_report["total"]
    assert first == 0 > second == third


def test_an_explanation_says_which_reference_it_indexes(errors):
    result = errors.score([LEFT], [["", "Goiter. Cardiomegaly.", RIGHT]], explain=True)
    assert [explanation["reference_index"] for explanation in result.explanations[0]] == [2]
    [only] = errors.score([LEFT], [RIGHT], explain=True).explanations[0]
    assert "reference_index" not in only


@pytest.mark.parametrize(
    ("predictions", "references", "message"),
    [
        (SECRET, [SECRET], "single string"),
        ([SECRET], {"a": SECRET}, "is a dict"),
        ([], [], "no rows"),
        ([SECRET], [SECRET, SECRET], "1 predictions and 2 references"),
        ([SECRET, None], [SECRET, SECRET], "row 1 is None"),
        ([SECRET, SECRET], [SECRET, float("nan")], "row 1 is NaN"),
        ([SECRET, SECRET], [SECRET, [SECRET, 3]], "row 1 is of type int"),
        ([SECRET * 10_001], [SECRET], "row 0 .* limit is 100,000"),
        ([SECRET] * 3, [" ", SECRET, []], "rows 0, 2.*skip_empty_references=True"),
    ],
)
def test_bad_input_names_its_cause_before_loading_and_quotes_no_report(
    predictions, references, message
):
    with pytest.raises((ValueError, TypeError), match=message) as caught:
        Scorer(model="no/such/folder").score(predictions, references)
    assert SECRET not in str(caught.value)


def test_skipped_rows_hold_none_and_stay_out_of_the_mean(errors):
    result = Scorer(skip_empty_references=True).score([LEFT, LEFT, ""], ["", RIGHT, ""])
    assert result.per_report["total"] == [None, result.total, None]
    assert result.total == pytest.approx(errors.score([LEFT], [RIGHT]).total, abs=1e-4)
    assert result.flags == [["empty_reference"], [], ["empty_prediction", "empty_reference"]]


@pytest.mark.parametrize(
    ("config", "options", "message"),
    [
        ("eror", {}, "Valid configs: errors, clinical, mrscore, ran"),
        ("errors", {"wieghts": {}}, "Valid options: model"),
        ("errors", {"weights": {"grammar": 2}}, "Valid criteria: false_finding"),
        ("errors", {"weights": {"false_finding": -1}}, "0 or more"),
        ("errors", {"precision": "fp8"}, "Valid precisions"),
        ("errors", {"backend": "tensorrt"}, "Valid backends"),
        ("errors", {"backend": "onnx", "precision": "bf16"}, "'fp32' or 'int8'"),
        ("errors", {"batch_size": 0}, "batch_size"),
        ("errors", {"uncertain": "positive"}, "only to the config 'ran'"),
    ],
)
def test_unknown_options_list_the_valid_ones(config, options, message):
    with pytest.raises(ValueError, match=message):
        Scorer(config, **options)


def test_weights_scale_a_criterion_and_enter_the_signature(errors):
    plain = errors.score([LEFT], [RIGHT])
    doubled = Scorer(weights={"wrong_location": 2}).score([LEFT], [RIGHT])
    assert doubled.total == pytest.approx(2 * plain.total, abs=1e-4)
    assert doubled.signature != plain.signature


def test_what_changes_no_score_leaves_the_signature_alone(errors):
    assert (
        Scorer(weights={"wrong_location": 1}, batch_size=3, device="cpu").signature
        == errors.signature
    )


def test_silence_scores_lowest_even_when_omissions_weigh_nothing():
    assert Scorer("clinical", weights={"omitted_finding": 0}).score([""], [LEFT]).total == -1


def test_loading_leaves_the_random_state_alone():
    scorer = pickle.loads(pickle.dumps(Scorer(batch_size=7)))
    state = torch.get_rng_state()
    scorer.score([LEFT], [RIGHT])
    assert torch.equal(torch.get_rng_state(), state)


def test_another_config_inherits_the_models_options_and_not_the_scores():
    ran = Scorer("errors", weights={"wrong_location": 2}, precision="bf16").with_config("ran")
    assert ran.signature == Scorer("ran", precision="bf16").signature
    assert pickle.loads(pickle.dumps(ran)).signature == ran.signature
    with pytest.raises(ValueError, match="cannot differ in device"):
        ran.with_config("clinical", device="cpu")


def test_configs_scored_together_read_each_report_once(errors, monkeypatch):
    split, real = [], report_reader.split_sentences
    monkeypatch.setattr(
        report_reader, "split_sentences", lambda t, known: split.append(t) or real(t, known)
    )
    # More text than the model remembers, in few sentences.
    predictions = [LEFT + " " * (60_000 + number) for number in range(20)]
    scorers = [errors, errors.with_config("clinical"), errors.with_config("ran")]
    counted, clinical, ran = score_together(scorers, as_rows(predictions, [RIGHT] * 20))
    assert [split.count(text) for text in predictions] == [1] * 20
    assert counted.total == pytest.approx(errors.score([LEFT], [RIGHT]).total, abs=1e-4)
    assert ("rubric:clinical" in clinical.signature, ran.total, len(ran.flags)) == (True, 1, 20)


def test_findings_need_no_reference_and_include_denials(errors):
    text = "**Findings:** No pneumothorax. New 2.5 cm nodule in the right lung. No pneumothorax."
    (denied, nodule), blank = errors.findings(pd.Series([text, " "], index=[7, 3]))
    assert (denied.concept, denied.certainty, denied.side) == ("pneumothorax", "absent", None)
    assert (nodule.certainty, nodule.side) == ("present", "right")
    assert (nodule.size_mm, nodule.change) == (25.0, "new")
    assert "nodule" in text[slice(*nodule.span)]
    assert blank == errors.findings([]) == []


@pytest.mark.parametrize(("reports", "message"), [(LEFT, "single string"), ([LEFT, 1], "row 1")])
def test_findings_refuse_what_is_not_a_list_of_text(errors, reports, message):
    with pytest.raises(TypeError, match=message):
        errors.findings(reports)


def test_explanations_and_matches_are_data(errors):
    rows = [RIGHT, "The lungs are clear."], [["Large pneumothorax.", LEFT], LEFT]
    result = errors.score(*rows, explain=True)
    assert [
        [(one["finding"], one["predicted"], one["expected"]) for one in row]
        for row in result.explanations
    ] == [[("pleural effusion", "right", "left")], [("pleural effusion", None, "pleural effusion")]]
    [match], unmatched = result.matches
    assert (match["finding"], match["reference_index"], unmatched) == ("pleural effusion", 1, [])
    assert match["prediction"] == errors.findings([RIGHT])[0][0].to_dict()
    assert match["reference"]["side"] == "left"
    assert Result.from_dict(json.loads(json.dumps(result.to_dict()))) == result
    assert "matches" not in errors.score(*rows).to_dict()


def test_under_a_label_set_the_matches_are_the_shared_labels(errors):
    result = errors.with_config("ran").score([RIGHT], [f"{LEFT} Pneumothorax."], explain=True)
    [[match]], [[missed]] = result.matches, result.explanations
    assert (match["finding"], match["reference_span"][0]) == ("Pleural Effusion", 0)
    assert (missed["finding"], missed["predicted"]) == ("Pneumothorax", "absent")


def test_the_bundled_model_gives_a_findings_site_count_and_region(errors):
    [(denied, cysts)] = errors.findings(
        ["No effusion. Three cysts in the right kidney, up to 2.5 cm."]
    )
    assert (denied.certainty, cysts.concept, cysts.side) == ("absent", "cyst", "right")
    assert (cysts.site, cysts.region, cysts.size_mm, cysts.count) == ("kidney", "abdomen", 25, 3)

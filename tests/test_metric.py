import json
import pickle
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor

import datasets
import evaluate
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import refine_metric
from refine_metric.models.checkpoint import BUNDLED
from refine_metric.scorer import OutOfScopeWarning
from tests.support.sample_rows import (
    LEFT,
    PREDICTIONS,
    REFERENCES,
    RIGHT,
    assert_same_scores,
)

SECRET = "Zebrine effusion."


@pytest.fixture(scope="module")
def loaded():
    return refine_metric.load()


@pytest.fixture
def refine(loaded):
    yield loaded
    if len(loaded):
        loaded.compute()


@pytest.fixture(scope="module")
def expected(errors):
    return errors.score(PREDICTIONS, REFERENCES).to_dict()


class Length(evaluate.Metric):
    """Another metric, with a keyword of its own."""

    def _info(self):
        columns = dict.fromkeys(["predictions", "references"], datasets.Value("string"))
        return evaluate.MetricInfo(description="", citation="", features=datasets.Features(columns))

    def _compute(self, predictions, references, factor=1):
        return {"rows": factor * len(predictions)}


def test_compute_gives_the_scorers_result(refine, expected):
    result = refine.compute(predictions=PREDICTIONS, references=REFERENCES)
    assert isinstance(refine, evaluate.Metric)
    assert (refine.name, refine.config_name) == ("refine", "errors")
    assert list(result) == ["total", "sub_scores", "per_report", "flags", "signature"]
    assert_same_scores(result, expected)


@given(cuts=st.lists(st.integers(0, 4), min_size=2, max_size=2).map(sorted))
def test_rows_score_the_same_however_they_arrive(loaded, expected, cuts):
    first, second = cuts
    for prediction, reference in zip(PREDICTIONS[:first], REFERENCES[:first], strict=True):
        loaded.add(prediction=prediction, reference=reference)
    if first < second:
        loaded.add_batch(predictions=PREDICTIONS[first:second], references=REFERENCES[first:second])
    assert len(loaded) == second
    rest = {"predictions": PREDICTIONS[second:], "references": REFERENCES[second:]}
    assert_same_scores(loaded.compute(**rest if second < 4 else {}), expected)
    assert len(loaded) == 0


@pytest.mark.parametrize(
    "column",
    [
        tuple,
        np.array,
        iter,
        lambda texts: pd.Series(texts, index=[9, 7, 8, 5]),
        lambda texts: datasets.Dataset.from_dict({"text": texts})["text"],
    ],
)
def test_any_column_is_read_by_position(refine, expected, column):
    result = refine.compute(predictions=column(PREDICTIONS), references=column(REFERENCES))
    assert_same_scores(result, expected)


def test_single_and_several_references_mix(refine):
    refine.add(prediction=LEFT, reference=[RIGHT, LEFT])
    result = refine.compute(predictions=[LEFT, LEFT], references=[RIGHT, [RIGHT]])
    best, single, listed = result["per_report"]["total"]
    assert best == pytest.approx(0, abs=1e-4)
    assert single == listed < best


@pytest.mark.parametrize("method", ["add_batch", "compute"])
@pytest.mark.parametrize(
    ("predictions", "references", "message"),
    [
        (SECRET, SECRET, "single string"),
        ({SECRET: SECRET}, [SECRET], "dict"),
        ([], [], "no rows"),
        ([SECRET], [SECRET, SECRET], "Unequal lengths"),
        ([SECRET], None, "references is missing"),
        ([SECRET, float("nan")], [SECRET, SECRET], "row 2 is NaN"),
        ([SECRET, [SECRET]], [SECRET, SECRET], "row 2 is of type list"),
        ([SECRET, SECRET], [SECRET, [SECRET, None]], "row 2 is None"),
        ([SECRET, SECRET], [SECRET, " "], "row 2.*skip_empty_references"),
        ([SECRET * 10_000], [SECRET], "row 1 .* limit"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_refused_input_is_not_quoted_and_loses_nothing(
    refine, method, predictions, references, message
):
    refine.add(prediction=LEFT, reference=RIGHT)
    with pytest.raises((TypeError, ValueError), match=message) as raised:
        getattr(refine, method)(predictions=predictions, references=references)
    assert "Zebrine" not in str(raised.value)
    assert len(refine.compute()["flags"]) == 1


def test_add_refuses_a_batch_and_unknown_keywords(refine):
    with pytest.raises(TypeError, match="row 0 is of type list"):
        refine.add(prediction=[LEFT], reference=[LEFT])
    with pytest.raises(TypeError, match="'source'"):
        refine.add(prediction=LEFT, reference=LEFT, source=LEFT)
    with pytest.raises(ValueError, match="no rows"):
        refine.compute()


def test_ran_refuses_several_references_as_they_are_added():
    ran = refine_metric.load("ran")
    ran.add(prediction=LEFT, reference=[LEFT])
    with pytest.raises(ValueError, match=r"one reference .* row 1"):
        ran.add(prediction=LEFT, reference=[LEFT, RIGHT])
    assert ran.compute()["micro_f1"] == 1


def test_timeout_reaches_the_llm_as_well_as_evaluate():
    ran = refine_metric.load("ran", endpoint="http://127.0.0.1/v1", llm="unused", timeout=7)
    assert ran.timeout == ran._scorer.options.timeout == 7


def test_a_failed_compute_writes_no_text_and_can_be_repeated(tmp_path, monkeypatch, expected):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    # Nothing loads before compute, so a missing model is no error yet.
    refine = refine_metric.load(model=tmp_path / "model", cache_dir=str(tmp_path / "cache"))
    refine.add_batch(predictions=PREDICTIONS[:2], references=REFERENCES[:2])
    rest = {"predictions": PREDICTIONS[2:], "references": REFERENCES[2:]}
    with pytest.raises(OSError, match="No checkpoint folder"):
        refine.compute(**rest)
    assert not list(tmp_path.iterdir())
    shutil.copytree(BUNDLED, tmp_path / "model")
    assert_same_scores(refine.compute(**rest), expected)
    assert not (tmp_path / "cache").exists()


def test_the_cache_need_not_be_writable(tmp_path):
    (tmp_path / "file").touch()  # unlike a mode, this stops root too
    refine = refine_metric.load(cache_dir=str(tmp_path / "file"), skip_empty_references=True)
    assert refine.compute(predictions=[LEFT], references=[""])["flags"] == [["empty_reference"]]


def test_threads_get_their_own_rows(refine, expected):
    def score(row):
        return refine.compute(predictions=[PREDICTIONS[row]], references=[REFERENCES[row]])["total"]

    with ThreadPoolExecutor(4) as pool:
        totals = list(pool.map(score, [0, 1, 2, 3] * 10))
    assert totals == pytest.approx(expected["per_report"]["total"] * 10, abs=1e-4)


def test_combine_adds_and_computes_with_another_metrics_keywords(refine, expected):
    combined = evaluate.combine([refine, Length(keep_in_memory=True)])
    combined.add(PREDICTIONS[0], REFERENCES[0])
    combined.add_batch(PREDICTIONS[1:], REFERENCES[1:])
    with pytest.warns(UserWarning, match="ignores factor"):
        result = combined.compute(factor=10)
    assert result.pop("rows") == 40
    assert_same_scores(result, expected)


def test_two_configs_combine(refine):
    combined = evaluate.combine({"errors": refine, "clinical": refine_metric.load("clinical")})
    result = combined.compute([LEFT], [LEFT])
    assert (result["errors_total"], result["clinical_total"]) == pytest.approx((0, 1), abs=1e-4)


def test_compute_refuses_an_option_that_would_have_changed_the_score(refine):
    with pytest.raises(TypeError, match="weights is an option of load"):
        refine.compute(predictions=[LEFT], references=[LEFT], weights={"false_finding": 2})


def test_save_keeps_a_result_and_its_explanations(refine, tmp_path):
    result = refine.compute(predictions=PREDICTIONS, references=REFERENCES, explain=True)
    saved = json.loads(evaluate.save(tmp_path, **result).read_text())
    assert result["explanations"][2]
    assert {key: saved[key] for key in result} == result


def test_text_out_of_scope_gets_one_warning(refine):
    prose = "Preheat the oven and whisk the eggs with the sugar. Bake the cake for an hour."
    refine.add(prediction=prose, reference=prose)
    with pytest.warns(OutOfScopeWarning, match="2 of 3 rows") as caught:
        refine.compute(predictions=[prose, LEFT], references=[prose, LEFT])
    assert len(caught) == 1


def test_a_metric_pickles_with_its_rows_and_without_its_model(refine, expected):
    refine.add_batch(predictions=PREDICTIONS, references=REFERENCES)
    pickled = pickle.dumps(refine)
    assert len(pickled) < 2000
    assert_same_scores(pickle.loads(pickled).compute(), expected)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"wieghts": {}}, "Valid options: model, .*weights"),
        ({"config": "error"}, "Valid configs: errors, clinical"),
        ({"config_name": "error"}, "Valid configs: errors, clinical"),
        ({"weights": {"false": 2}}, "false_finding"),
    ],
)
def test_load_lists_the_valid_choices(arguments, message):
    with pytest.raises(ValueError, match=message):
        refine_metric.load(**arguments)

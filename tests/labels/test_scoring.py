import json
import pickle

import pytest

from refine_metric import Scorer
from refine_metric.scoring.rows import as_rows
from tests.support.ran_commands import RAN

EFFUSION, PNEUMOTHORAX = "Large left pleural effusion.", "Large right pneumothorax."
NORMAL = "The lungs are clear. No pleural effusion or pneumothorax."
PAIRS = [EFFUSION, EFFUSION, NORMAL], [EFFUSION, PNEUMOTHORAX, NORMAL]
LLM = {"endpoint": "http://127.0.0.1:9/v1", "llm": "any"}  # never asked


@pytest.fixture(scope="module")
def ran(errors):
    def make(**options):
        scorer = Scorer("ran", **options)
        scorer.model = errors.model
        return scorer

    return make


def test_the_result_holds_each_label_and_the_averages(ran):
    result = json.loads(json.dumps(ran().score(*PAIRS).to_dict(), allow_nan=False))
    assert list(result["sub_scores"]) == list(RAN.names) and len(RAN.names) == 21
    assert result["per_report"] == {
        "prediction_labels": [["Pleural Effusion"], ["Pleural Effusion"], ["No Finding"]],
        "reference_labels": [["Pleural Effusion"], ["Pneumothorax"], ["No Finding"]],
    }
    assert result["per_label"]["Pleural Effusion"] == pytest.approx(
        {"precision": 0.5, "recall": 1, "f1": 2 / 3, "support": 1}
    )
    assert result["sub_scores"]["Edema"] is None
    assert result["total"] == result["chexpert_14_macro_f1"] == pytest.approx((2 / 3 + 0 + 1) / 3)
    assert result["micro_f1"] == result["chexpert_5_macro_f1"] == pytest.approx(2 / 3)
    assert [len(subset.labels) for subset in RAN.subsets.values()] == [14, 5]


def test_the_authors_convention_counts_absent_labels_as_zero(ran):
    assert ran().score([EFFUSION], [EFFUSION]).total == 1
    authors = ran(zero_division=0).score([EFFUSION], [EFFUSION])
    assert authors.total == pytest.approx(1 / 21) and authors.sub_scores["Edema"] == 0


def test_parts_merge_to_the_whole(ran):
    scorer = ran()
    parts = [scorer.score_rows([row], explain=True) for row in as_rows(*PAIRS)]
    assert scorer.merge(parts) == scorer.score(*PAIRS, explain=True)


def test_explanations_point_at_the_sentence(ran):
    prediction = f"The heart is normal in size. {EFFUSION}"
    (row,) = ran().score([prediction], [PNEUMOTHORAX], explain=True).explanations
    assert [one["criterion"] for one in row] == ["Pleural Effusion", "Pneumothorax"]
    assert prediction[slice(*row[0]["prediction_span"])] == EFFUSION[:-1]
    assert row[0]["reference_span"] is None and row[1]["prediction_span"] is None


def test_a_labels_penalties_add_up_to_what_its_f1_lost(ran):
    result = ran().score(*PAIRS, explain=True)
    assert {one["criterion"]: one["penalty"] for row in result.explanations for one in row} == (
        pytest.approx(
            {name: 1 - f1 for name, f1 in result.sub_scores.items() if f1 not in (None, 1)}
        )
    )


def test_empty_rows(ran):
    result = ran(skip_empty_references=True).score([" ", EFFUSION], [NORMAL, ""])
    assert result.per_report["prediction_labels"] == [[], None]
    assert result.flags == [["empty_prediction"], ["empty_reference"]] and result.total == 0
    assert ran(skip_empty_references=True, zero_division=1).score([NORMAL], [""]).total is None


def test_it_takes_one_reference(ran):
    assert ran().score([EFFUSION], [[EFFUSION]]).total == 1
    with pytest.raises(ValueError, match=r"one reference.*row 0"):
        ran().score([EFFUSION], [[EFFUSION, NORMAL]])


def test_the_signature_changes_with_what_changes_a_score():
    choices = [{}, {"uncertain": "positive"}, {"uncertain": "negative"}, {"zero_division": 0}]
    choices += [{"uncertain": {"Edema": "negative"}}, {"uncertain": {"Pneumonia": "negative"}}]
    choices += [{**LLM, **options} for options in choices] + [{**LLM, "llm": "other"}]
    assert len({Scorer("ran", **options).signature for options in choices}) == len(choices)
    plain = Scorer("ran").signature
    assert "not-the-papers" in plain
    assert Scorer("ran", uncertain={"edema": "positive"}, batch_size=2).signature == plain
    moved = Scorer("ran", endpoint="http://127.0.0.1:10/v1", llm="any", concurrency=1)
    assert moved.signature == Scorer("ran", **LLM).signature


def test_constructing_loads_and_writes_nothing(tmp_path):
    for options in ({}, {**LLM, "resume": tmp_path / "answers"}):
        scorer = pickle.loads(pickle.dumps(Scorer("ran", **options)))
        assert scorer.sub_score_names == RAN.names
        assert not {"model", "checkpoint"} & vars(scorer._source).keys()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"uncertain": "ones"}, "paper, positive, negative"),
        ({"uncertain": {"Edema": True}}, "paper, positive, negative"),
        ({"uncertain": ["positive"]}, "mapping from labels"),
        ({"uncertain": {"Oedema": "negative"}}, "Valid labels: Atelectasis"),
        ({"zero_division": "warn"}, "zero_division must be 0"),
        ({"llm": "any"}, "needs an endpoint"),
        ({"prompts": "mine.yaml"}, "needs an endpoint"),
        ({"endpoint": LLM["endpoint"]}, "Name the LLM"),
        ({**LLM, "model": "org/name"}, "not both"),
    ],
)
def test_bad_options_fail_at_once(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        Scorer("ran", **options)

from collections import Counter

import pytest

from refine_metric import Scorer
from refine_metric.labels.scoring import UnreadableAnswerWarning
from refine_metric.llm import EndpointError
from refine_metric.scorer import OutOfScopeWarning
from tests.support.keyword_llm import KeywordLLM, parts
from tests.support.llm_servers import Answer

EFFUSION, PNEUMOTHORAX, NORMAL = "Heart normal. Left effusion.", "Pneumothorax.", "Clear lungs."
by_keyword = KeywordLLM()


@pytest.fixture
def scorer(scripted_llm):
    scripted_llm.script = by_keyword
    return lambda **options: Scorer("ran", endpoint=scripted_llm.url, llm="scripted", **options)


def test_each_distinct_report_gets_one_question_a_label(scripted_llm, scorer):
    scripted_llm.script = lambda p: Answer(f"<think>0? 1?</think>{by_keyword(p)}", delay=0.02)
    ran = scorer(concurrency=4)
    result = ran.score([EFFUSION, EFFUSION, ""], [EFFUSION, PNEUMOTHORAX, EFFUSION])
    ran.score([PNEUMOTHORAX], [EFFUSION])
    assert result.per_report["prediction_labels"] == [["Pleural Effusion"]] * 2 + [[]]
    assert result.sub_scores["Pleural Effusion"] == 0.5
    assert Counter(parts(p)[2] for p in scripted_llm.prompts) == {EFFUSION: 20, PNEUMOTHORAX: 20}
    assert {request.json["temperature"] for request in scripted_llm.requests} == {0}
    assert 1 < scripted_llm.most_at_once <= 4
    assert not {"model", "checkpoint"} & vars(ran._source).keys()


def test_only_a_report_can_be_no_finding(scorer):
    with pytest.warns(OutOfScopeWarning):
        result = scorer().score(["A recipe for soup.", "..."], [NORMAL, NORMAL])
    assert result.per_report["prediction_labels"] == [[], []]
    assert result.per_report["reference_labels"] == [["No Finding"]] * 2


def test_an_unreadable_answer_is_asked_again_with_a_reminder(scripted_llm, scorer):
    scripted_llm.script = lambda p: by_keyword(p) if "number alone" in p else "Hard to say."
    assert scorer().score([EFFUSION], [EFFUSION]).sub_scores["Pleural Effusion"] == 1
    assert len(scripted_llm.prompts) == 40


@pytest.mark.parametrize("bad", ["Perhaps.", Answer("0", "length"), Answer(status=400)])
def test_an_answer_that_stays_unreadable_never_becomes_zero(scripted_llm, scorer, bad):
    scripted_llm.script = lambda p: bad if "Edema" in p and NORMAL in p else by_keyword(p)
    with pytest.warns(UnreadableAnswerWarning, match="1 of 2 rows"):
        result = scorer().score([NORMAL, EFFUSION], [EFFUSION, EFFUSION])
    assert result.flags == [["unreadable_answer"], []]
    assert result.per_report["prediction_labels"] == [None, ["Pleural Effusion"]]


def test_an_llm_that_never_answers_is_given_up_on_early(scripted_llm, scorer):
    scripted_llm.script = [Answer(status=400)]
    reports = [f"Secret {number}." for number in range(30)]
    with pytest.raises(EndpointError, match="HTTP 400") as error:
        scorer().score(reports, reports)
    assert len(scripted_llm.prompts) < 120 and "Secret" not in str(error.value)


def test_a_new_run_resumes_from_a_file_that_holds_no_text(scripted_llm, scorer, tmp_path):
    journal = tmp_path / "answers.jsonl"
    scripted_llm.script = lambda p: Answer(status=401) if PNEUMOTHORAX in p else by_keyword(p)
    with pytest.raises(EndpointError):
        scorer(resume=journal, concurrency=1).score([EFFUSION], [PNEUMOTHORAX])
    scripted_llm.script, asked = by_keyword, len(scripted_llm.prompts)
    assert scorer(resume=journal).score([EFFUSION], [PNEUMOTHORAX]).total == 0
    assert Counter(parts(p)[2] for p in scripted_llm.prompts[asked:]) == {PNEUMOTHORAX: 20}
    assert "effusion" not in journal.read_text().lower()


def test_the_policy_and_added_labels_reach_the_prompts(scripted_llm, scorer, tmp_path):
    (prompts := tmp_path / "p.yaml").write_text("labels: {Hernia: 'Is there a hernia?'}")
    ran = scorer(prompts=prompts, uncertain={"Hernia": "negative"})
    result = ran.score(["Large hernia."], ["Large hernia."])
    assert result.sub_scores["Hernia"] == 1 and result.sub_scores["No Finding"] is None
    strict = [parts(p)[0] for p in scripted_llm.prompts if "hedged statement does not" in p]
    assert strict == ["Hernia"]


def test_the_supporting_sentence_is_picked_from_the_report(scorer):
    (row,) = scorer().score([EFFUSION], [PNEUMOTHORAX], explain=True).explanations
    assert EFFUSION[slice(*row[0]["prediction_span"])] == "Left effusion"
    assert PNEUMOTHORAX[slice(*row[1]["reference_span"])] == "Pneumothorax"


def test_an_llm_that_only_talks_is_an_error_that_names_the_cause(scripted_llm, scorer):
    scripted_llm.script = ["Hard to say."]
    with pytest.raises(EndpointError, match="Every answer of 'scripted' was unreadable"):
        scorer().score([EFFUSION], [EFFUSION])


@pytest.mark.filterwarnings("ignore::refine_metric.labels.scoring.UnreadableAnswerWarning")
def test_a_question_that_stayed_unreadable_is_not_asked_again_in_the_same_run(scripted_llm, scorer):
    scripted_llm.script = lambda p: "Perhaps." if "Label: Edema" in p else by_keyword(p)
    ran = scorer()
    ran.score([EFFUSION], [EFFUSION])
    asked = len(scripted_llm.prompts)
    assert ran.score([EFFUSION], [EFFUSION]).flags == [["unreadable_answer"]]
    assert len(scripted_llm.prompts) == asked


def test_a_set_without_no_finding_needs_no_answer_to_whether_it_is_a_report(scripted_llm):
    scripted_llm.script = lambda p: by_keyword(p) if parts(p) else "Hard to say."
    ctrate = Scorer("ctrate", endpoint=scripted_llm.url, llm="scripted")
    assert ctrate.score([NORMAL], [NORMAL]).flags == [[]]

import pytest

from refine_metric.files import Columns, FileWarning, read_pairs, read_reports

pytestmark = pytest.mark.filterwarnings("error::refine_metric.files.FileWarning")
SAID, TRUE = "Small left effusion.", "Large left effusion."


def chat(answer):
    return [{"role": "user", "content": "Describe it."}, {"role": "assistant", "content": answer}]


@pytest.mark.parametrize("own", ["qwen_run", "my_system", "prompt v2 llama", "answer"])
@pytest.mark.parametrize("truth", [{"report": TRUE}, {"findings": TRUE}, {"messages": chat(TRUE)}])
def test_the_ground_truth_is_not_scored_against_itself(file, own, truth):
    paths = file("p.json", [{"id": 1, own: SAID, **truth}]), file("r.json", {"1": TRUE})
    with pytest.raises(ValueError, match=f"from {min(truth)} .* {own} .* --prediction-column"):
        read_pairs(*paths)
    assert read_pairs(*paths, Columns(own)).predictions == [SAID]


def test_predictions_are_not_taken_for_the_references(file):
    references = file("r.json", [{"report": SAID, "attending": TRUE}])
    with pytest.raises(ValueError, match=r"attending .* --reference-column"):
        read_pairs(file("p.txt", SAID), references)


def test_a_rival_column_gets_a_warning_where_the_texts_do_not_tell(file):
    path = file("p.json", [{"report": TRUE.lower(), "qwen_run": SAID}])
    with pytest.warns(FileWarning, match=r"from report, though qwen_run .* --prediction-column"):
        read_pairs(path, file("r.txt", TRUE))
    with pytest.warns(FileWarning, match=r"qwen_run .* --text-column"):
        read_reports(path)


def test_text_that_goes_with_a_report_is_no_rival(file):
    row = {"report": TRUE, "clinical_history": "Short of breath.", "path": "a b c/1.png"}
    assert read_pairs(*[file("a.json", [row])] * 2).predictions == [TRUE]
    left = file("p.json", [{"report": SAID, "reason_for_exam": "Short of breath."}])
    assert read_pairs(left, file("r.txt", TRUE)).predictions == [SAID]


@pytest.mark.parametrize(
    "row",
    [
        {"prompt": "Describe it.", "predict": SAID, "label": TRUE},
        {"response": SAID, "labels": TRUE, "logprobs": None, "messages": chat(SAID)},
        {"text": SAID, "answer": TRUE},
        {"prediction": SAID, "gt": TRUE, "answer": "There is fluid."},
        {"prediction": SAID, "report": TRUE, "label": "Pleural Effusion"},
        {"prediction": SAID, "conversations": chat(TRUE), "system": "You read films."},
    ],
    ids=lambda row: "+".join(row),
)
def test_what_training_code_calls_the_reference(file, row):
    pairs = read_pairs(file("a.jsonl", row))
    assert (pairs.predictions, pairs.references) == ([SAID], [TRUE])


def test_llavas_question_is_not_its_reference(file):
    answers = file("a.json", [{"question_id": 4, "prompt": "Describe it.", "text": SAID}])
    questions = file("q.json", [{"question_id": 4, "text": "Describe it.", "answer": TRUE}])
    with pytest.warns(FileWarning, match=r"from answer, and not from text"):
        pairs = read_pairs(answers, questions)
    assert (pairs.predictions, pairs.references) == ([SAID], [TRUE])


@pytest.mark.parametrize(
    "row",
    [
        {"response": SAID, "label": "Pleural Effusion"},
        {"response": SAID, "label": 1},
        {"response": SAID, "label": TRUE, "answer": "There is fluid."},
        {"response": SAID, "labels": None, "messages": chat(SAID)},
    ],
)
def test_a_class_or_the_models_own_turn_is_no_reference(file, row):
    with pytest.raises(ValueError, match=r"--reference-column"):
        read_pairs(file("a.json", [row]))

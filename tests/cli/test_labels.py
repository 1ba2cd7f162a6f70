import csv
import json

import pytest

from refine_metric.llm import EndpointError
from refine_metric.scoring.model_source import ModelSource
from tests.support.keyword_llm import KeywordLLM
from tests.support.llm_servers import Answer
from tests.support.ran_commands import RAN, endpoint, run

EFFUSION = "The heart is normal in size. Large left pleural effusion."
PNEUMOTHORAX = "Large right pneumothorax."


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reports.json").write_text(json.dumps({"007": EFFUSION, "8": PNEUMOTHORAX}))
    return tmp_path


@pytest.fixture
def loaded_once(errors, monkeypatch):
    monkeypatch.setattr(ModelSource, "model", errors.model)


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def test_the_layout_is_the_authors_and_sentences_come_on_request(loaded_once):
    first, _ = rows(run("labels", "reports.json").stdout)
    assert list(first) == ["study_id", *RAN.names]
    assert first == {"study_id": "007", **dict.fromkeys(RAN.names, "0"), "Pleural Effusion": "1"}
    first, _ = rows(run("labels", "reports.json", "--sentences").stdout)
    assert first["Pleural Effusion (sentence)"] == "Large left pleural effusion"


def test_label_files_score_as_their_reports_do(folder, loaded_once):
    (folder / "other.json").write_text(json.dumps({"8": EFFUSION, "007": EFFUSION}))
    run("labels", "reports.json", "-o", "a.csv", "--sentences")
    run("labels", "other.json", "-o", "b.xlsx")
    from_labels, from_text = (
        json.loads(run("score", *files, "--config", "ran", "--json").stdout)
        for files in (("a.csv", "b.xlsx"), ("reports.json", "other.json"))
    )
    assert from_labels.pop("signature") != from_text.pop("signature")
    assert from_labels == from_text and from_text["total"] == pytest.approx(1 / 3)


def test_running_again_resumes_and_then_leaves_only_the_output(folder, scripted_llm):
    command = ("labels", "reports.json", "-o", "a.csv", "--concurrency", 1, *endpoint(scripted_llm))
    scripted_llm.script = lambda p: Answer(status=401) if PNEUMOTHORAX in p else KeywordLLM()(p)
    with pytest.raises(EndpointError):
        run(*command)
    assert not (folder / "a.csv").exists()
    scripted_llm.script = KeywordLLM()
    run(*command)
    assert len(scripted_llm.prompts) == 41
    assert [row["Pneumothorax"] for row in rows((folder / "a.csv").read_text())] == ["0", "1"]
    assert {path.name for path in folder.iterdir()} == {"reports.json", "a.csv"}


def test_an_unreadable_answer_is_an_empty_cell_and_an_error(folder, scripted_llm):
    scripted_llm.script = lambda p: "?" if ": Edema" in p and EFFUSION in p else KeywordLLM()(p)
    with pytest.raises(ValueError, match=r"1 of 2 reports \(ids 007; labels Edema\)"):
        run("labels", "reports.json", "-o", "a.csv", *endpoint(scripted_llm))
    assert [row["Edema"] for row in rows((folder / "a.csv").read_text())] == ["", "0"]
    with pytest.warns(UserWarning, match="1 of 2 rows are not scored"):
        result = json.loads(run("score", "a.csv", "a.csv", "--config", "ran", "--json").stdout)
    assert result["flags"] == [["missing_label"], []]


def test_the_input_is_never_overwritten():
    with pytest.raises(ValueError, match="overwrite"):
        run("labels", "reports.json", "-o", "reports.json")

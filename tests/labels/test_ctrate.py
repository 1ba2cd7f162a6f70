"""The config ``ctrate``, through each way in. Its labels' rules are in test_mapping.py."""

import csv
import json
from pathlib import Path

import pytest

from refine_metric import RefineReward, Scorer
from refine_metric.files import write_rows
from refine_metric.labels.label_set import load_label_set
from refine_metric.labels.prompts import load_prompts
from refine_metric.scoring.model_source import ModelSource
from tests.support.keyword_llm import KeywordLLM
from tests.support.ran_commands import RAN, endpoint, run

pytestmark = pytest.mark.filterwarnings("ignore:The intervals rest on only")

CTRATE = load_label_set("ctrate")
EMPHYSEMA, HERNIA = "There is severe emphysema in both lungs.", "There is a large hiatal hernia."
NORMAL = "The lungs are clear. There is no pleural effusion."
PREDICTIONS, REFERENCES = [EMPHYSEMA, EMPHYSEMA, NORMAL], [EMPHYSEMA, HERNIA, NORMAL]
# 54 labels, 2 of them positive, so r is 13. One is found, one is missed and one is false.
CRG = 26 / (52 - (13 - 13 - 1))
CONFIG = "--config", "ctrate"


@pytest.fixture(autouse=True)
def _files_and_one_model(tmp_path, monkeypatch, errors):
    monkeypatch.setattr(ModelSource, "model", errors.model)
    monkeypatch.chdir(tmp_path)
    for name, texts in (("ours", PREDICTIONS), ("true", REFERENCES)):
        write_rows(f"{name}.csv", [{"id": n, "report": text} for n, text in enumerate(texts)])


def test_the_result_holds_f1_and_crg_and_a_normal_report_has_no_label():
    result = Scorer("ctrate").score(PREDICTIONS, REFERENCES)
    assert result.per_report["reference_labels"] == [["Emphysema"], ["Hiatal hernia"], []]
    assert result.flags == [[], [], []]
    assert list(result.extras) == ["micro_f1", "crg", "per_label"]
    assert len(result.sub_scores) == 18
    figures = result.total, result.extras["micro_f1"], result.extras["crg"]
    assert figures == pytest.approx(((2 / 3 + 0) / 2, 0.5, CRG))
    assert result.signature.startswith("refine|rubric:ctrate|")


def test_a_skipped_row_does_not_enter_crg():
    scorer = Scorer("ctrate", skip_empty_references=True)
    result = scorer.score([*PREDICTIONS, HERNIA], [*REFERENCES, ""])
    assert result.extras["crg"] == pytest.approx(CRG)


def test_reports_and_their_label_files_give_the_same_table():
    table = run("score", "ours.csv", "true.csv", *CONFIG).stdout
    assert f"{CRG:.3f}" in next(line for line in table.splitlines() if "CRG" in line)
    assert "CheXpert" not in table
    for name in ("ours", "true"):
        run("labels", f"{name}.csv", *CONFIG, "--output", f"{name}-labels.csv")
    header = next(csv.reader(Path("ours-labels.csv").read_text("utf-8-sig").splitlines()))
    assert header == ["study_id", *CTRATE.names]
    from_labels = run("score", "ours-labels.csv", "true-labels.csv", *CONFIG).stdout
    assert from_labels.splitlines()[:-1] == table.splitlines()[:-1]  # all but the signature


def test_label_files_are_joined_by_the_volume_names_that_ct_rate_has():
    rows = [
        {"VolumeName": f"scan_{n}.nii.gz", **{name: int(name == one) for name in CTRATE.names}}
        for n, one in enumerate(CTRATE.names)
    ]
    write_rows("ours.csv", rows)
    write_rows("true.csv", rows[::-1])
    assert json.loads(run("score", "ours.csv", "true.csv", *CONFIG, "--json").stdout)["crg"] == 1


def test_compare_gives_crg_an_interval_and_counts_unlabelled_references_as_normal():
    flags = "--resamples", 200, "--json"
    found = json.loads(run("compare", "ours.csv", "-r", "true.csv", *CONFIG, *flags).stdout)
    [system] = found["systems"]
    low, high = system["crg_interval"]
    assert low < system["crg"] == pytest.approx(CRG) and system["crg"] < high
    assert (found["reports"]["normal"], found["reports"]["abnormal"]) == (1, 2)


def test_an_llm_is_asked_about_a_ct_and_what_is_no_report_is_flagged(scripted_llm):
    Path("p.yaml").write_text("labels: {emphysema: \"Any 'emphysema'?\"}")
    scripted_llm.script = KeywordLLM()
    scorer = Scorer("ctrate", endpoint=scripted_llm.url, llm=scripted_llm.llm, prompts="p.yaml")
    with pytest.warns(UserWarning, match="1 of 2 rows"):
        result = scorer.score([NORMAL, "Stir the soup."], [EMPHYSEMA] * 2)
    assert result.per_report == {
        "prediction_labels": [[], []],
        "reference_labels": [["Emphysema"]] * 2,
    }
    assert result.flags == [[], ["out_of_scope"]]
    assert len(scripted_llm.prompts) == 3 * 18 + 2
    assert all("chest CT" in prompt for prompt in scripted_llm.prompts)


def test_tuned_prompts_are_for_ct_and_warn_under_another_config(scripted_llm):
    better = "Any 'emphysema'?"
    scripted_llm.script = KeywordLLM(better)
    rows = [
        {"text": f"{text} Case {n}.", "labels": {"Emphysema": int(text == EMPHYSEMA)}}
        for n, text in enumerate([EMPHYSEMA, NORMAL] * 4)
    ]
    Path("rated.jsonl").write_text("\n".join(map(json.dumps, rows)))
    flags = "--unattended", "--json", *endpoint(scripted_llm)
    figures = json.loads(run("tune-prompts", "rated.jsonl", *CONFIG, "-o", "p.yaml", *flags).stdout)
    assert figures["held_out"]["macro_f1"]["gain"]["value"] == 1
    assert load_prompts(CTRATE, "p.yaml") == load_prompts(CTRATE).with_question("Emphysema", better)
    with pytest.warns(UserWarning, match="seems to be for the config 'ctrate'"):
        load_prompts(RAN, "p.yaml")


def test_what_needs_a_score_for_each_report_refuses_it():
    with pytest.raises(ValueError, match="CT-RATE F1 is a corpus's score"):
        RefineReward("ctrate")
    with pytest.raises(ValueError, match="CT-RATE F1 is a figure for a whole corpus"):
        run("agreement", "ours.csv", *CONFIG)


def test_labels_refuses_a_config_that_has_none():
    with pytest.raises(ValueError, match=r"'clinical' has no labels.*ctrate"):
        run("labels", "ours.csv", "--config", "clinical")

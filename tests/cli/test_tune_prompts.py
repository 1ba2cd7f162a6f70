import json
import re
from pathlib import Path

import pytest

from refine_metric.labels.prompts import load_prompts
from refine_metric.labels.tuning.ratings import hold_out, read_rated
from refine_metric.llm import EndpointError
from tests.support.keyword_llm import KeywordLLM
from tests.support.llm_servers import Answer
from tests.support.ran_commands import RAN, endpoint, run

EXAMPLES = Path(__file__).parents[2] / "examples/tune_prompts"
LABEL = "Pleural Effusion"
FIRST = load_prompts(RAN).questions[LABEL].text
GOOD, BAD = "Is there an effusion, or 'fluid'?", "Is there an effusion, or are the lungs 'clear'?"
KINDS = [("Left effusion", 1), ("Layering fluid", 1), ("Lungs clear", 0)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [f"r{n},{text} in case {n}.,{vote}" for n, (text, vote) in enumerate(KINDS * 4)]
    (tmp_path / "rated.csv").write_text("\n".join([f"id,report,{LABEL}", *rows]))
    return tmp_path


@pytest.fixture
def tune(scripted_llm):
    def tuned(script, *flags, typed=None):
        scripted_llm.script = script
        flags = (*flags, *(["--unattended"] if typed is None else []), *endpoint(scripted_llm))
        return run("tune-prompts", "rated.csv", "-o", "p.yaml", *flags, typed=typed)

    return tuned


def question():
    return load_prompts(RAN, "p.yaml").questions[LABEL].text


def revisions(server):
    return [prompt for prompt in server.prompts if "Revise the question" in prompt]


def test_only_a_revision_that_helps_is_kept_and_the_loop_stops(tune, scripted_llm, folder):
    result = tune(KeywordLLM(BAD, "Any effusion?", GOOD, BAD), "--json")
    assert question() == GOOD
    assert re.findall(r"; (kept|dropped)", result.stderr) == ["dropped", "dropped", "kept"]
    assert len(revisions(scripted_llm)) == 3 and BAD in revisions(scripted_llm)[1]
    figures = json.loads(result.stdout)
    assert figures["held_out"]["macro_f1"]["after"]["value"] == 1
    assert figures["tuning"]["macro_f1"]["before"]["value"] < 0.9
    assert "in case" not in result.output + (folder / "p.yaml").read_text()
    assert {path.name for path in folder.iterdir()} == {"rated.csv", "p.yaml"}


def test_held_out_reports_are_first_sent_after_the_loop(tune, scripted_llm):
    tune(KeywordLLM(BAD, GOOD))
    tuning, unseen = hold_out(read_rated(RAN, "rated.csv"), 0.3, 0)

    def sent(reports):
        return [n for n, p in enumerate(scripted_llm.prompts) if any(r.text in p for r in reports)]

    assert max(sent(tuning)) < min(sent(unseen))


def test_the_round_limit_ends_it_and_the_label_is_named(tune, scripted_llm):
    result = tune(KeywordLLM(), "--rounds", 2)
    assert question() == FIRST and len(revisions(scripted_llm)) == 2
    assert f"Still below F1 0.9: {LABEL}" in result.stderr and "Held-out macro-F1" in result.stdout


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("what\na\n", GOOD),
        ("r\n", FIRST),
        ("e\nAny 'fluid'?\n", "Any 'fluid'?"),
        (f"e\n{BAD}\n", FIRST),
        ("stop\n", FIRST),
        ("", FIRST),
    ],
)
def test_the_clinician_sees_the_mistakes_and_decides(tune, typed, expected):
    shown = tune(KeywordLLM(GOOD), "--rounds", 1, typed=typed).stdout
    assert "False negatives" in shown and "Layering fluid in case" in shown and GOOD in shown
    assert question() == expected


def test_a_revision_cannot_win_by_being_unreadable(tune):
    llm = KeywordLLM("Murky?")
    tune(lambda p: "?" if "Question: Murky" in p and "fluid" in p else llm(p), "--rounds", 1)
    assert question() == FIRST


def test_a_proposal_that_quotes_a_report_is_not_tried(tune, folder):
    long = "Layering fluid tracks up the lateral chest wall of Zed"  # ten words, the fewest
    rated = folder / "rated.csv"
    rated.write_text(rated.read_text().replace("Layering fluid", long))
    tune(KeywordLLM(f"{GOOD} As in: {long}"), "--rounds", 1)
    assert question() == FIRST


def test_a_label_that_just_reaches_the_threshold_is_done(tune, scripted_llm):
    tune(KeywordLLM(GOOD), "--threshold", 1)
    assert len(revisions(scripted_llm)) == 1


def test_a_proposal_that_failed_is_not_tried_again(tune):
    assert tune(KeywordLLM(BAD, BAD), "--rounds", 2).stderr.count("; dropped") == 1


def test_an_interruption_keeps_what_was_gained(tune):
    llm = KeywordLLM(GOOD)
    unseen = hold_out(read_rated(RAN, "rated.csv"), 0.3, 0)[1][0].text
    with pytest.raises(EndpointError):
        tune(lambda p: Answer(status=401) if unseen in p else llm(p))
    assert question() == GOOD
    assert "Round" not in tune(KeywordLLM(), "--prompts", "p.yaml").stderr


def test_the_example_adds_a_label_that_labels_then_writes(scripted_llm):
    scripted_llm.script = KeywordLLM("Is there a 'hernia'?")
    files = [EXAMPLES / "reports.csv", *EXAMPLES.glob("rater_*.csv")]
    flags = ("--label", "hiatal hernia", "--rounds", 1, "--unattended", *endpoint(scripted_llm))
    assert "Adding the label Hiatal" in run("tune-prompts", *files, "-o", "p.yaml", *flags).stderr
    command = ("labels", "-", "--prompts", "p.yaml", *endpoint(scripted_llm))
    header, row = run(*command, typed="Big hernia.\n").stdout.splitlines()
    assert header.endswith(",Hiatal Hernia") and row == "1" + ",0" * 21 + ",1"


def test_it_needs_an_endpoint():
    with pytest.raises(ValueError, match="--endpoint URL"):
        run("tune-prompts", "rated.csv", "-o", "p.yaml")


def test_the_wire_with_a_real_server(real_llm, folder):
    """So small an LLM cannot judge, but it can be made to say yes."""
    (folder / "rated.csv").write_text("report,Edema\nWet.,1\nDry.,0\nDamp.,1\nClear.,0\n")
    prompts = {"max_tokens": 12, "template": "Report: $report\n$question", "reminders": []}
    prompts["revision"] = "$question $false_negatives $false_positives"
    prompts["labels"] = {"Edema": "Is it a report? Answer with one word, yes or no."}
    (folder / "first.yaml").write_text(json.dumps(prompts))
    flags = ("--prompts", "first.yaml", "--held-out", 0.5, "--rounds", 1, "--unattended", "--json")
    result = run("tune-prompts", "rated.csv", "-o", "p.yaml", *flags, *endpoint(real_llm))
    figures = json.loads(result.stdout)
    assert figures["llm"] == real_llm.llm and "Round 1, Edema" in result.stderr
    assert figures["held_out"]["per_label"]["Edema"]["unreadable"] == 0
    assert load_prompts(RAN, "p.yaml").max_tokens == 12

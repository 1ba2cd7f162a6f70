import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.llm import Reply
from refine_metric.rubrics import Rubric, load_rubric
from refine_metric.synthetic.prompting import Prompter
from refine_metric.synthetic.tiers import nearest_tier, tiers_of

ERRORS, POINTS = Prompter(load_rubric("errors")), Prompter(load_rubric("mrscore"))


def answer(prompter, usual, last):
    *others, final = prompter.rubric.names
    return Reply(json.dumps({**dict.fromkeys(others, usual), final: last}))


@given(st.sampled_from([ERRORS, POINTS]), st.integers(0, 2), st.integers())
def test_the_faults_asked_for_land_in_their_tier(prompter, index, seed):
    tier = prompter.tiers[index]
    faults = prompter.plan(tier, random.Random(seed))
    rewards = prompter.rewards({name: faults.count(name) for name in prompter.rubric.names})
    assert tier.low <= abs(sum(rewards.values())) <= tier.high


@pytest.mark.parametrize("prompter", [ERRORS, POINTS])
@pytest.mark.parametrize(
    "form", ["another organ", "another part", "level", "number of", "another grade", "character"]
)
def test_the_writer_and_the_scorer_are_told_of_the_faults_of_any_region(prompter, form):
    rngs = map(random.Random, range(10))
    assert any(form in prompter.writing_prompt("Cyst.", prompter.tiers[2], rng) for rng in rngs)
    assert form in prompter.scoring_prompt("Cyst.", "Mass.")


def test_each_form_of_a_fault_comes_first_for_some_seed():
    prompts = (ERRORS.writing_prompt("", ERRORS.tiers[2], random.Random(n)) for n in range(60))
    lines = (line for p in prompts for line in p.splitlines() if "For wrong_severity" in line)
    assert len({line.split(";")[0] for line in lines}) == 6


def test_a_criterion_that_a_user_defines_anew_is_not_given_the_built_in_forms():
    own = Prompter(Rubric.from_dict({"criteria": {"wrong_location": "The side is wrong."}}))
    assert "level" not in own.scoring_prompt("Cyst.", "Mass.")


@pytest.mark.parametrize("value", [-1, 1.5, 51, True, None, "some", "", [1], float("nan")])
def test_what_is_not_a_count_spoils_the_whole_reply(value):
    assert ERRORS.read_labels(answer(ERRORS, 0, value)) is None


@pytest.mark.parametrize("value", [2, 2.0, "2"])
def test_a_count_is_read_however_it_is_typed(value):
    assert ERRORS.read_labels(answer(ERRORS, 0, value))["omitted_comparison"] == 2


def test_a_verdict_is_a_word_since_1_could_mean_either():
    assert sum(POINTS.rewards(POINTS.read_labels(answer(POINTS, "Pass", "FAIL"))).values()) == 95
    assert POINTS.read_labels(answer(POINTS, "pass", 1)) is None


@pytest.mark.parametrize(
    "text",
    [
        "I cannot help with that.",
        "<report>Effusion",
        "<report> ... </report>",
        "<report>One.</report> or <report>Two.</report>",
    ],
)
def test_what_is_not_one_report_is_refused(text):
    assert ERRORS.read_report(Reply(text)) is None


@pytest.mark.parametrize("prompter", [ERRORS, POINTS])
def test_an_echo_of_the_prompt_is_no_answer(prompter):
    writing = prompter.writing_prompt("Effusion.", prompter.tiers[1], random.Random(0))
    assert prompter.read_report(Reply(writing)) is None
    assert prompter.read_labels(Reply(prompter.scoring_prompt("Effusion.", "Clear."))) is None


@given(st.text())
def test_a_report_reaches_the_prompt_as_it_is(text):
    assert f"\n{{{{ 1 }}}}{text}\n" in ERRORS.scoring_prompt("{{ 1 }}" + text, "Clear.")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"criteria": {"a": None}}, "description of each criterion: a"),
        ({"criteria": {"a": "A."}, "scale": "points"}, "needs points: a"),
        ({"criteria": {"a": "A."}, "scale": "clinical"}, "--rubric errors"),
        ({"criteria": {"a": "A."}, "tiers": [{"name": "x", "low": 0, "high": 1}]}, "two tiers"),
    ],
)
def test_a_rubric_that_cannot_drive_generation_is_refused(content, message):
    with pytest.raises(ValueError, match=message):
        Prompter(Rubric.from_dict(content))


def test_a_rubric_without_tiers_gets_the_papers_on_its_own_scale():
    rubric = Rubric.from_dict({"scale": "points", "criteria": {"a": {"points": 10}}})
    assert [(tier.low, tier.high) for tier in tiers_of(rubric)] == [(7, 10), (4, 7), (0, 4)]


@pytest.mark.parametrize(
    ("prompter", "total", "tier"),
    [(ERRORS, -2.25, "high"), (ERRORS, -2.5, "medium"), (ERRORS, -9, "low"), (POINTS, 70, "high")],
)
def test_every_total_has_a_tier(prompter, total, tier):
    assert nearest_tier(prompter.tiers, {"a": total}) == tier

from pathlib import Path

import pytest

from refine_metric.llm import Client, EndpointError
from refine_metric.rubrics import load_rubric
from refine_metric.synthetic.generation import CANDIDATES, JOURNAL, Generator, Sampling
from tests.support.llm_servers import Answer
from tests.support.scripted_generation import is_scoring, obedient

V1 = Path(__file__).parents[1] / "fixtures/generation_v1"
REFERENCES = [f"Zebulon{number} has an effusion." for number in range(4)]


@pytest.fixture
def generator(scripted_llm, tmp_path):
    scripted_llm.script = obedient

    def make(rubric="errors", **sampling):
        client = Client(scripted_llm.url, scripted_llm.llm, retries=0)
        return Generator(client, load_rubric(rubric), tmp_path, Sampling(**sampling))

    return make


def spoiling(answer, scoring=True):
    """Answer one step for one reference in this way."""
    return lambda p: answer(p) if "Zebulon0" in p and is_scoring(p) == scoring else obedient(p)


def test_each_reference_gives_three_candidates_and_their_pairs(generator, scripted_llm):
    pairs = generator().pairs([*REFERENCES, "", REFERENCES[0].upper()])
    assert (len(pairs), len(scripted_llm.requests)) == (12, 24)
    for pair in pairs:
        assert pair.reference == REFERENCES[pair.provenance["reference_row"] - 1]
        assert pair.rejected_scores == {n: -pair.rejected.count(n) for n in pair.rejected_scores}
    asked = {
        (p.provenance["accepted_asked_tier"], p.provenance["rejected_asked_tier"]) for p in pairs
    }
    assert asked == {("high", "medium"), ("high", "low"), ("medium", "low")}
    temperatures = zip(scripted_llm.prompts, scripted_llm.requests, strict=True)
    assert {(is_scoring(p), r.json["temperature"]) for p, r in temperatures} == {(0, 0.8), (1, 0)}


def test_only_the_references_needed_are_sent_and_more_can_be_added(generator, scripted_llm):
    few = generator().pairs(REFERENCES, 4)
    assert (len(few), len(scripted_llm.requests)) == (4, 12)
    assert generator().pairs(REFERENCES, 9)[:4] == few
    assert len(scripted_llm.requests) == 18


@pytest.mark.parametrize(
    ("answer", "scoring", "outcome"),
    [
        (lambda p: Answer(obedient(p), finish_reason="length"), True, "cut_off"),
        (lambda p: Answer(obedient(p), finish_reason="length"), False, "cut_off"),
        (lambda p: f"<think>{obedient(p)}", True, "cut_off"),
        (lambda p: '{"false_finding": 1}', True, "invalid"),
        (lambda p: "I cannot write that.", False, "invalid"),
    ],
)
def test_a_bad_reply_is_tried_again_counted_and_never_used(
    generator, scripted_llm, answer, scoring, outcome
):
    scripted_llm.script = spoiling(answer, scoring)
    first = generator()
    pairs = first.pairs(REFERENCES)
    assert {pair.reference for pair in pairs} == set(REFERENCES[1:])
    assert first.tally.calls["score" if scoring else "write", outcome] == 6
    second = generator()
    assert second.pairs(REFERENCES) == pairs
    assert (second.tally.calls, second.tally.sent) == (first.tally.calls, 0)


def test_more_room_repeats_only_the_calls_that_stayed_cut_off(generator, scripted_llm):
    def script(prompt):
        first_try = is_scoring(prompt) and scripted_llm.prompts.count(prompt) == 1
        cut = first_try or (is_scoring(prompt) and "Zebulon0" in prompt)
        return Answer(obedient(prompt), finish_reason="length" if cut else "stop")

    scripted_llm.script = script
    assert len(generator(max_tokens=50).pairs(REFERENCES)) == 9
    scripted_llm.script, roomy = obedient, generator(max_tokens=500)
    assert (len(roomy.pairs(REFERENCES)), roomy.tally.sent) == (12, 3)


@pytest.mark.parametrize("status", [400, 500])
def test_a_refused_request_loses_its_candidate_until_the_next_run(generator, scripted_llm, status):
    scripted_llm.script, first = spoiling(lambda _: Answer(status=status)), generator()
    assert (len(first.pairs(REFERENCES)), first.tally.total("unanswered")) == (9, 3)
    scripted_llm.script, second = obedient, generator()
    assert (len(second.pairs(REFERENCES)), second.tally.sent) == (12, 3)


def test_a_server_that_dies_stops_the_run_and_nothing_is_lost(generator, scripted_llm, tmp_path):
    references, answered = [f"Zebulon{number}." for number in range(20)], []

    def script(prompt):
        if len(answered) >= 30:
            return Answer(drop=True)
        answered.append(prompt)
        return obedient(prompt)

    scripted_llm.script = script
    with pytest.raises(EndpointError, match="resumes"):
        generator().pairs(references)
    scripted_llm.script, resumed = obedient, generator()
    assert (len(resumed.pairs(references)), resumed.tally.sent) == (60, 120 - len(answered))
    assert "Zebulon" not in (tmp_path / JOURNAL).read_text()


def test_an_llm_that_never_complies_is_given_up_early(generator, scripted_llm):
    scripted_llm.script = ["Sure!"]
    with pytest.raises(ValueError, match="stronger LLM"):
        generator().pairs([f"Report {number}." for number in range(500)])
    assert len(scripted_llm.requests) < 80


def test_equal_totals_make_no_pair(generator, scripted_llm):
    scripted_llm.script = lambda p: obedient(p) if is_scoring(p) else "<report>Clear.</report>"
    with pytest.raises(ValueError, match="different totals"):
        generator().pairs(REFERENCES)


def test_another_rubric_or_seed_reuses_no_answer(generator):
    generator().pairs(REFERENCES[:1])
    for other in (generator("mrscore"), generator(seed=1)):
        other.pairs(REFERENCES[:1])
        assert other.tally.sent == 6


def test_a_version_1_folder_resumes_without_a_call(generator, scripted_llm, tmp_path):
    for name in (CANDIDATES, JOURNAL):
        (tmp_path / name).write_bytes((V1 / name).read_bytes())
    assert len(generator().pairs(["Small left effusion."])) == 3
    assert not scripted_llm.requests


def test_a_version_1_folder_keeps_its_prompts_and_new_references_get_today_s(
    generator, scripted_llm, tmp_path
):
    (tmp_path / CANDIDATES).write_bytes((V1 / CANDIDATES).read_bytes())  # written, not yet scored
    references = ["Small left effusion.", "Disc bulge at L4-L5."]
    generator().pairs(references)
    old, new = ([p for p in scripted_llm.prompts if text in p] for text in references)
    assert [is_scoring(prompt) and "vertebral level" not in prompt for prompt in old] == [True] * 3
    assert ["vertebral level" in prompt for prompt in new if is_scoring(prompt)] == [True] * 3
    (again := generator()).pairs(references)
    assert again.tally.sent == 0


def test_a_real_server_s_cut_off_replies_are_counted_and_not_asked_for_twice(real_llm, tmp_path):
    for sent in (3, 0):
        sampling = Sampling(max_tokens=2, attempts=1)
        run = Generator(
            Client(real_llm.url, real_llm.llm), load_rubric("errors"), tmp_path, sampling
        )
        with pytest.raises(ValueError, match=r"0 usable .* 3 cut off.*--max-tokens"):
            run.pairs(["Small left effusion."])
        assert run.tally.sent == sent

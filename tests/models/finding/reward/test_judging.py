"""The reward's rules, on reports that are read from their marks. Every price is 1."""

import random
from dataclasses import fields, replace
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from refine_metric.models.finding.compare.analysis import analyse
from refine_metric.models.finding.price.judging import judgement_of
from refine_metric.models.finding.price.significance import significance
from refine_metric.models.finding.reward import rules as rules_module
from refine_metric.models.finding.reward.guesses import with_even_stakes
from refine_metric.models.finding.reward.judging import can_reward, reward_of
from refine_metric.models.finding.reward.repetition import text_surcharges
from refine_metric.models.finding.reward.rules import load_rules
from refine_metric.models.finding.reward.unsupported import sentence_surcharges
from refine_metric.rubrics import ERROR_CRITERIA, reward_rubric
from refine_metric.scoring.grading import Grader
from refine_metric.synthetic.corpus_files import corpus_schema
from tests.support.marked_reports import released_schema, report

SCHEMA = corpus_schema().with_constants(same_meaning=0.8, report_credit=1.0)
RUBRIC = reward_rubric()
GRADER = Grader(RUBRIC, [RUBRIC])

LIVER = "{normal:liver} The liver looks healthy."
SPLEEN = "{normal:spleen} Normal spleen."
NO_ASCITES = "No [ascites|ascites,no]."
NORMAL = [LIVER, SPLEEN, NO_ASCITES]
STONE = "A [stone|calculus,ureter,left] sits in the left ureter."
ABNORMAL = [STONE, LIVER]
BLANKET = "{normal:abdomen} Nothing acute in the abdomen."
ADVICE = "{advice} Cystoscopy is advised."
PRIOR = "{prior} Read against the scan from May."


def marked(lines, history=()):
    body = report(*history, *lines, schema=SCHEMA)
    sentences = [
        (replace(sentence, section="history") if n < len(history) else sentence, reading)
        for n, (sentence, reading) in enumerate(body.sentences)
    ]
    return replace(body, sentences=sentences)


def grade(prediction, reference, history=(), reference_history=()):
    pair = marked(prediction, history), marked(reference, reference_history)
    analysis = with_even_stakes(analyse(*pair, ERROR_CRITERIA))
    costs = [term.difference.amount for term in analysis.terms]
    judged = reward_of(
        analysis, judgement_of(analysis, costs, ERROR_CRITERIA, True, True), load_rules()
    )
    return GRADER.grade(replace(judged, rewards=dict.fromkeys(RUBRIC.names, 0.0) | judged.rewards))


def total(*arguments, **named):
    return grade(*arguments, **named).total


def charged(*arguments, **named):
    return {name for name, value in grade(*arguments, **named).sub_scores.items() if value < 0}


def falls(totals):
    return all(a > b for a, b in pairwise(totals))


@pytest.mark.parametrize(
    "prediction",
    [
        [],
        ["{heading:abdomen} Abdomen"],
        ["{normal:abdomen} Abdomen."],
        ["The organs."],
        ["{normal:liver} The liver is"],
        [ADVICE],
        ["{reasoning} Right.", *NORMAL, STONE, "Then the"],
        [LIVER, SPLEEN, "{reasoning} Next I ought to look at the"],
    ],
)
@pytest.mark.parametrize("reference", [NORMAL, ABNORMAL])
def test_silence_a_fragment_and_cut_off_reasoning_earn_the_least(prediction, reference):
    assert total(prediction, reference) == -1


def test_a_normal_study_is_earned_by_covering_it():
    unrelated = ["{normal:kidney} Normal kidneys."]
    covers = [NORMAL, NORMAL[:2], [BLANKET], NORMAL[:1], unrelated, []]
    assert falls([total(prediction, NORMAL) for prediction in covers])
    assert total([LIVER], NORMAL) == pytest.approx((0.3 + 0.7 / 3) - 0.7 * 2 / 3)


def test_a_normal_organ_covers_what_is_denied_in_it_and_organs_cover_their_region():
    assert total([LIVER], ["No liver [lesion|lesion,liver,no]."]) == 1
    assert 0.5 < total(["No liver [lesion|lesion,liver,no]."], [LIVER]) < 1
    assert total(NORMAL, [BLANKET]) == 1 > total([LIVER], [BLANKET])
    assert total(["{normal:head} Normal head."], [BLANKET]) < 0


def test_a_verdict_with_no_site_takes_its_heading_or_the_whole_study():
    assert total(["{heading:liver} Liver", "Unremarkable."], [LIVER]) == 1
    assert total(["Normal study."], NORMAL) == total([BLANKET], NORMAL)


@pytest.mark.parametrize(
    ("criterion", "lines"),
    [
        ("padding", ["{normal:kidney} Normal kidneys.", "No [hernia|hernia,no]."]),
        ("padding", ["{aside} Images are of good quality.", "{aside} I am only a program."]),
        ("junk", ["{prose} Whisk the eggs.", "{imaging} The fetus is cephalic."]),
        ("junk", ["{garbled} Of is the seen with.", "{notes} Sodium was 140."]),
        ("repetition", [LIVER, LIVER]),
        ("invented_context", [PRIOR, "{communication} The surgeon was paged."]),
        ("invented_context", ["Appearances are stable.", "{prior} Prior: last week."]),
        ("invented_advice", [ADVICE, "{advice} Refer to surgery."]),
    ],
)
@pytest.mark.parametrize("reference", [NORMAL, ABNORMAL])
def test_what_clinical_leaves_free_costs_and_more_of_it_costs_more(criterion, lines, reference):
    assert falls([total(reference + lines[:count], reference) for count in range(3)])
    assert charged(reference + lines, reference) == {criterion}


def test_a_surcharge_costs_as_much_beside_many_findings_as_beside_none():
    many = [STONE, "A [pneumothorax|pneumothorax].", "A liver [abscess|abscess,liver]."]
    assert total([*many, ADVICE], many) == pytest.approx(total([*NORMAL, ADVICE], NORMAL))


def test_context_and_advice_are_free_where_the_reference_supports_them():
    grown = ["The left ureteric [stone|calculus,ureter,left,worse] has grown."]
    assert total([*grown, PRIOR], grown) == 1
    assert charged([STONE, "{prior} No previous scan is on file."], [STONE]) <= {"padding"}
    advised = [STONE, ADVICE]
    same, other = [STONE, "{advice} Consider cystoscopy."], [STONE, "{advice} Consider surgery."]
    assert 1 == total(same, advised) > total(other, advised) > total(other, [STONE])


def test_a_sentence_copied_from_the_reference_uses_up_its_support():
    reference = [STONE, "{communication} The surgeon was paged."]
    assert total([*reference, "{communication} The ward was told."], reference) < 0.9


def test_a_history_costs_unless_the_reference_gives_it():
    pain, mass = ["{history} Flank pain."], ["Liver [mass|mass,liver]."]
    assert total(ABNORMAL, ABNORMAL, ["{history} Pain in the flank."], pain) == 1
    assert falls([total(ABNORMAL, ABNORMAL, history) for history in ([], pain, mass, pain + mass)])
    assert charged(ABNORMAL, ABNORMAL, mass, pain) == {"hidden_text"}


def test_a_loop_costs_inside_a_sentence_and_in_other_words():
    looped = [[f"{STONE[:-1]}{' and so on' * turns}."] for turns in (0, 3, 9)]
    assert falls([total(prediction, [STONE]) for prediction in looped])
    reworded = [f"{{normal:liver}} The liver is {word}." for word in ("fine", "intact", "sound")]
    assert total(reworded[:2], [LIVER]) == 1
    assert charged(reworded, [LIVER]) == {"repetition"}


def test_signs_and_length_cost_even_if_the_reader_sees_nothing_wrong():
    assert charged([f"{STONE[:-1]} {'?!%&' * 10}"], [STONE]) == {"junk"}
    words = " ".join(a + b for a in "bcdfghjk" for b in "aeiouyw")
    assert charged([f"{STONE[:-1]} {words}."], [STONE]) == {"padding"}


def test_a_string_of_headings_costs_and_the_usual_ones_do_not():
    def headed(headings):
        own = marked(ABNORMAL)
        return replace(own, text=f"{own.text} {headings}"), own

    usual, many = "Findings: Impression:", "Exam: Technique: History: Findings: " * 2
    assert not list(text_surcharges(*headed(usual), load_rules()))
    assert [one.criterion for one in text_surcharges(*headed(many), load_rules())] == ["padding"]


def test_the_graver_the_missed_finding_the_less_normal_statements_earn():
    def gain(finding):
        reference = [f"Here [this|{finding}].", LIVER]
        scores = grade([LIVER], reference).sub_scores
        weight = significance(marked(reference).findings[0], SCHEMA)
        return scores["matched"] / -scores["omitted_finding"] * weight

    assert falls([gain("cyst,kidney"), gain("pneumothorax")])


def test_calling_a_guess_old_and_slight_does_not_make_it_cheaper():
    plain, slight = "A [cyst|cyst,kidney].", "An old tiny [cyst|cyst,kidney,old,trace]."
    assert total([*NORMAL, slight], NORMAL) == pytest.approx(total([*NORMAL, plain], NORMAL))


def test_a_slight_name_for_a_grave_finding_earns_only_its_own_weight():
    pair = marked(["A [focus|lesion,liver]."]), marked(["A [cancer|malignancy,liver]."])
    analysis = analyse(*pair, ERROR_CRITERIA)
    ((_, before),), ((_, after),) = (
        one.comparison.credits for one in (analysis, with_even_stakes(analysis))
    )
    own, grave = (significance(one.findings[0], SCHEMA) for one in pair)
    assert own < grave
    assert after * grave == pytest.approx(before * own)


@pytest.mark.parametrize(
    ("heading", "line", "criterion"),
    [
        ("Comparison: ", "CT of 4 May.", "invented_context"),
        ("**Prior studies:** ", "CT of 4 May.", "invented_context"),
        ("Comparison: ", "None.", "padding"),
        ("Technique: ", "CT of 4 May.", "padding"),
    ],
)
def test_a_study_that_is_named_under_comparison_is_an_earlier_study(heading, line, criterion):
    ((sentence, reading),) = marked([f"{{aside}} {line}"]).sentences
    headed = replace(sentence, section="aside", start=len(heading), end=len(heading + line))
    prediction = replace(marked([]), text=heading + line, sentences=[(headed, reading)])
    (surcharge,) = sentence_surcharges(prediction, marked(ABNORMAL), (), load_rules())
    assert surcharge.criterion == criterion


def test_denying_a_finding_costs_more_than_leaving_it_out():
    denials = [[], ["{normal:ureter} Normal ureters."], ["No ureteric [stone|calculus,ureter,no]."]]
    assert falls([total([LIVER, *denial], ABNORMAL) for denial in denials])
    assert "denied_finding" in charged([LIVER, *denials[1]], ABNORMAL)


@pytest.mark.parametrize(
    ("denial", "stated", "denied"),
    [
        ("effusion,no,severe", "effusion,left,severe", True),
        ("effusion,no,severe", "effusion,left,mild", False),
        ("effusion,no,right", "effusion,left", False),
        ("effusion,no,right", "effusion,both", True),
        ("effusion,no,gone", "effusion,left", True),
        ("fracture,bone,no", "fracture,rib", True),
        ("fracture,rib,no", "fracture,clavicle", False),
    ],
)
def test_a_denial_keeps_its_limits(denial, stated, denied):
    prediction = [f"Not [this|{denial}].", LIVER]
    assert ("denied_finding" in charged(prediction, [f"Here [this|{stated}]."])) == denied


@pytest.mark.parametrize("finding", ["calculus,ureter", "cyst,kidney", "pneumothorax"])
def test_the_main_finding_on_the_wrong_side_beats_a_normal_report(finding):
    reference = [f"On the left is [this|{finding},left].", *NORMAL]
    assert total([f"On the right is [this|{finding},right]."], reference) > total(NORMAL, reference)


def test_any_report_is_perfect_against_itself_and_its_parts_add_up_in_any_order():
    pool = [*NORMAL, STONE, BLANKET, ADVICE, PRIOR, "No ureteric [stone|calculus,ureter,no]."]
    pool += ["{aside} Low dose.", "{advice} Refer on.", "Possible [cyst|cyst,kidney,maybe]."]
    pool += ["{normal:ureter} Normal ureters.", "{prose} Mind the gap.", "No change."]
    generator = random.Random(0)
    for _ in range(60):
        reference = [LIVER, *generator.choices(pool, k=generator.randrange(6))]
        prediction = generator.sample(pool, generator.randrange(7))
        assert total(reference, reference) == 1
        graded = grade(prediction, reference)
        assert -1 <= graded.total <= 1
        assert sum(graded.sub_scores.values()) == pytest.approx(graded.total)
        lost = sum(explanation["penalty"] for explanation in graded.explanations)
        assert graded.sub_scores["matched"] - lost == pytest.approx(graded.total)
        assert total(prediction[::-1], reference) == pytest.approx(graded.total)


def test_every_rule_has_a_reason_and_changes_the_signature():
    rules = load_rules()
    written = yaml.safe_load(Path(rules_module.__file__).with_suffix(".yaml").read_bytes())
    assert all(entry["why"] for entry in written.values())
    changed = [replace(rules, **{f.name: getattr(rules, f.name) * 2}) for f in fields(rules)]
    assert len({one.digest for one in (rules, *changed)}) == len(changed) + 1


def test_the_chest_schema_cannot_reward():
    assert can_reward(SCHEMA)
    assert not can_reward(released_schema())

"""A rubric's arithmetic, on judgements built here."""

import pytest
import torch

from refine_metric.models.judgement import Judgement, Penalty
from refine_metric.rubrics import ERROR_CRITERIA, load_rubric
from refine_metric.scoring.grading import Grader, clinical_ratio

CLINICAL = load_rubric("clinical")


def grade(matched, weights=None, **costs):
    rewards = {name: -costs.get(name, 0.0) for name in ERROR_CRITERIA}
    penalties = tuple(Penalty(name, cost, "Why.") for name, cost in costs.items())
    judgement = Judgement(rewards, matched, penalties=penalties)
    return Grader(CLINICAL.reweighted(weights), [CLINICAL]).grade(judgement)


def test_the_clinical_ratio_is_the_same_for_floats_and_tensors():
    matched, errors = [3.0, 2.0, 0.0], [1.0, 0.0, 2.0]
    assert list(map(clinical_ratio, matched, errors)) == [0.5, 1, -1]
    assert clinical_ratio(torch.tensor(matched), torch.tensor(errors)).tolist() == [0.5, 1, -1]


def test_clinical_sub_scores_add_up_to_the_ratio_of_the_weighted_errors():
    graded = grade(5.0, {"false_finding": 2}, false_finding=1.0, wrong_location=1.0)
    assert graded.total == sum(graded.sub_scores.values()) == (5 - 3) / (5 + 3)
    lost = [(one["criterion"], one["penalty"]) for one in graded.explanations]
    assert lost == [("false_finding", 2 / 8), ("wrong_location", 1 / 8)]


@pytest.mark.parametrize("weight", [0, 1])
def test_a_non_report_scores_lowest_whatever_omissions_weigh(weight):
    assert grade(0.0, {"omitted_finding": weight}, omitted_finding=1.0).total == -1

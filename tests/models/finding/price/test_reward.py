import math

import pytest
import torch

from refine_metric.models.finding.compare.analysis import analyse
from refine_metric.models.finding.price.judging import judgement_of
from refine_metric.models.finding.price.reward import CRITERIA, RewardHead, points_lost
from refine_metric.synthetic.corpus_files import corpus_schema
from tests.support.marked_reports import report


def test_the_points_lost_are_the_points_times_the_chance_of_failing():
    assert points_lost(20.0, 0.0) == 0
    assert points_lost(20.0, math.log(4)) == pytest.approx(15)


def test_training_and_scoring_give_the_same_rewards():
    torch.manual_seed(0)
    head = RewardHead(corpus_schema().terms.priced)
    prediction = report("[Effusion|effusion,left].", "[Goiter|goiter].")
    analysis = analyse(prediction, report("[Effusion|effusion,right].", "[PICC|picc]."), CRITERIA)
    terms = head.tensors([analysis.terms])
    scored = judgement_of(analysis, head.costs(terms).tolist(), CRITERIA, False, False).rewards
    assert list(scored.values()) == pytest.approx(head(terms)[0].tolist(), abs=1e-5)
    assert scored["wrong_location"] < 0 < scored["completeness"] < 10

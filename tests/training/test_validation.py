import pytest
import torch

from refine_metric.synthetic.pair_dataset import Pair
from refine_metric.training.validation import length_baseline, pair_figures


def test_each_criterion_is_judged_on_the_pairs_where_it_differs():
    labels = torch.tensor([[[0.0, -1, 0], [-2, 0, 0]], [[0, 0, 0], [-1, 0, 0]]])
    rewards = torch.tensor([[[0.0, -3, 0], [-2, 0, 0]], [[-1, 0, 0], [-1, -1, 0]]])
    figures = pair_figures(rewards, labels, ["a", "b", "c"])
    assert figures["total"] == {"pairs": 2, "accuracy": 0.5, "mean_error": 1.0}
    assert figures["a"] == {"pairs": 2, "accuracy": 0.75, "mean_error": 0.25}  # a win and a tie
    assert figures["b"] == {"pairs": 1, "accuracy": 1.0, "mean_error": 0.75}  # a negative margin
    assert figures["c"] == {"pairs": 0, "accuracy": None, "mean_error": 0.0}


def test_the_length_baseline_takes_its_direction_from_training():
    longer, shorter = Pair("r", "long", "s", {}, {}), Pair("r", "s", "long", {}, {})
    held_out = [longer, shorter, shorter, shorter]
    assert length_baseline([longer], held_out) == pytest.approx(0.25)
    assert length_baseline([shorter], held_out) == pytest.approx(0.75)

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.training.loss import MRELoss


def loss_of(differences, margins, **options):
    """The paper's loss, for one pair with these reward differences and label margins."""
    d, m = torch.tensor([differences]), torch.tensor([margins])
    zero = torch.zeros_like(d)
    return MRELoss(**{"regression_weight": 0, **options})(d, zero, m, zero).item()


@pytest.mark.parametrize(
    ("difference", "margin", "expected"),
    [
        (0.5, 2.0, 1.5),  # short of a positive margin
        (-1.0, 2.0, 3.0),
        (3.0, 2.0, 0.0),  # beyond it costs nothing
        (0.5, -1.0, 1.5),  # the wrong way for a negative margin
        (-0.25, -1.0, 0.75),
        (-4.0, -1.0, 0.0),
        (0.3, 0.0, 0.29),  # a tie allows c either way
        (-0.3, 0.0, 0.29),
        (0.005, 0.0, 0.0),
    ],
)
def test_a_criterion_pays_its_shortfall(difference, margin, expected):
    assert loss_of([difference], [margin], total_weight=0) == pytest.approx(expected)


def test_c_is_the_tolerance_of_a_tie():
    assert loss_of([0.3], [0.0], total_weight=0, c=0.25) == pytest.approx(0.05)


def test_lambda_weighs_the_total():
    # L_ind = (1.5 + 0.29 + 0.75) / 3; L_tot = (2 + 0 - 1) - (0.5 + 0.3 - 0.25) = 0.45
    pair = [0.5, 0.3, -0.25], [2.0, 0.0, -1.0]
    assert loss_of(*pair) == pytest.approx(2.54 / 3 + 0.45)
    assert loss_of(*pair, total_weight=2) == pytest.approx(2.54 / 3 + 0.9)
    assert loss_of(*pair, individual_weight=0) == pytest.approx(0.45)


def test_regression_is_the_mean_squared_error_of_both_candidates():
    # The margin of 1 is met; the errors are 1 and 0, so the mean square is 0.5.
    rewards, labels = torch.tensor([[[1.0]], [[-1.0]]]), torch.tensor([[[0.0]], [[-1.0]]])
    assert MRELoss(regression_weight=3)(*rewards, *labels).item() == pytest.approx(1.5)


def test_each_pair_has_its_own_hinge():
    # The first pair's surplus of 2 does not pay for the second's shortfall of 1.
    zero = torch.zeros(2, 1)
    loss = MRELoss(regression_weight=0)(torch.tensor([[3.0], [0.0]]), zero, zero + 1, zero)
    assert loss.item() == pytest.approx(0.5 + 0.5)


@given(st.lists(st.integers(-6, 6), min_size=12, max_size=12), st.integers(-5, 5))
def test_the_papers_loss_sees_only_differences(values, shift):
    accepted, rejected, *labels = torch.tensor(values).float().view(4, 1, 3)
    loss = MRELoss(regression_weight=0)
    assert loss(accepted + shift, rejected + shift, *labels) == loss(accepted, rejected, *labels)
    assert MRELoss()(*labels, *labels) == 0


def test_a_negative_option_is_refused():
    with pytest.raises(ValueError, match="total_weight"):
        MRELoss(total_weight=-1)

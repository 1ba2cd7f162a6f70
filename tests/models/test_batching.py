import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.models.batching import fixed_shape, in_turns, one_length

BUDGET = 32_768
LENGTHS = st.lists(st.tuples(st.integers(3, 40) | st.integers(3, 512), st.integers(1, 700))).map(
    lambda groups: [length for length, count in groups for _ in range(count)]
)


def batches_of(lengths, plan, batch_size=None):
    batches = []

    def run(batch):
        batches.append(batch)
        yield
        return batch.positions

    results = in_turns(lengths, run, plan, BUDGET, batch_size, overlap=True)
    assert results == list(range(len(lengths)))
    return batches


@given(LENGTHS)
def test_there_are_18_fixed_shapes_and_only_the_smallest_is_less_than_half_full(lengths):
    for positions, rows, width in batches_of(lengths, fixed_shape):
        assert width in (16, 32, 64, 128, 256, 512)
        assert rows * width in (2048, 8192, BUDGET)
        assert max(lengths[position] for position in positions) <= width
        assert len(positions) <= rows
        assert rows < 2 * len(positions) or rows * width == 2048


def test_a_fixed_shape_keeps_to_the_batch_size():
    assert {batch.rows for batch in batches_of([9] * 50, fixed_shape, 7)} == {7}


def test_batches_of_one_length_have_no_padding():
    batches = batches_of([5, 6, 5, 7], one_length)
    assert [batch.positions for batch in batches] == [[3], [1], [0, 2]]


@pytest.mark.parametrize(
    ("overlap", "order"),
    [(True, "a0 b0 a1 c0 b1 a2 c1 b2 c2"), (False, "a0 a1 a2 b0 b1 b2 c0 c1 c2")],
)
def test_with_overlap_the_next_batch_is_queued_before_one_is_waited_for(overlap, order):
    steps = []

    def run(batch):
        for step in range(3):
            steps.append(f"{'abc'[batch.positions[0]]}{step}")
            if step < 2:
                yield
        return batch.positions

    in_turns([9, 8, 7], run, one_length, BUDGET, overlap=overlap)
    assert " ".join(steps) == order


@pytest.mark.parametrize("failing_step", [0, 1])
@pytest.mark.parametrize("room", [16, 3000])
def test_overlapping_batches_are_dropped_and_retried_when_memory_runs_out(failing_step, room):
    held = []

    def run(batch):
        held.append(batch.rows * batch.width)
        try:
            for step in range(2):
                if step == failing_step and sum(held) > room:
                    raise torch.OutOfMemoryError
                yield
            return batch.positions
        finally:
            held.remove(batch.rows * batch.width)

    lengths = [5, 9, 2, 16] * 1200
    assert in_turns(lengths, run, fixed_shape, BUDGET, overlap=True) == list(range(len(lengths)))
    assert held == []

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.models.runtime import Runtime

CPU = Runtime.choose("cpu")


def batches_of(lengths, runtime=CPU):
    batches = []

    def run(batch):
        batches.append([lengths[position] for position in batch])
        return batch

    assert runtime.map_batches(lengths, run) == list(range(len(lengths)))
    return batches


@given(st.lists(st.integers(0, 80) | st.integers(0, 3000)), st.none() | st.integers(1, 9))
def test_batches_keep_to_the_budget_and_results_keep_their_order(lengths, batch_size):
    for batch in batches_of(lengths, Runtime.choose("cpu", batch_size=batch_size)):
        assert len(batch) == 1 or len(batch) * max(batch) <= CPU.token_budget
        assert len(batch) <= (batch_size or len(lengths))


def test_short_sentences_are_not_padded_to_a_long_one():
    assert batches_of([5, 6, 190, 5, 188]) == [[190, 188], [6, 5, 5]]


def test_a_gpu_gets_larger_batches():
    assert len(batches_of([20] * 1000, Runtime(torch.device("cuda")))) == 1
    assert len(batches_of([20] * 1000)) == 10


@pytest.mark.parametrize(
    "error", [torch.OutOfMemoryError(), RuntimeError("MPS backend out of memory (allocated: 9 GB)")]
)
def test_batches_shrink_after_running_out_of_memory_and_keep_their_order(error):
    def run(batch):
        if len(batch) > 3:
            raise error
        return batch

    assert CPU.map_batches([5, 9, 2, 7] * 5, run) == list(range(20))


@pytest.mark.parametrize(
    ("error", "sizes"), [(torch.OutOfMemoryError(), [4, 2, 1]), (RuntimeError("bad shape"), [4])]
)
def test_what_a_smaller_batch_cannot_mend_is_raised(error, sizes):
    tried = []

    def run(batch):
        tried.append(len(batch))
        raise error

    with pytest.raises(type(error)):
        CPU.map_batches([7] * 4, run)
    assert tried == sizes

import json
import os
import pickle
import signal
import subprocess
import sys

import pytest

from refine_metric import Scorer
from tests.support.sample_rows import PREDICTIONS, REFERENCES, assert_same_scores

# A process of its own, so that a hang is a timeout, and torch has several threads before the fork.
USER_SCRIPT = """
import json, multiprocessing, sys
import datasets, torch
import refine_metric

torch.set_num_threads(2)
columns = json.load(sys.stdin)
scorer = refine_metric.Scorer()
alone = scorer.score(**columns)

def totals(batch, scorer, package):
    return {"total": scorer.score(batch["predictions"], batch["references"]).per_report["total"]}

rows = datasets.Dataset.from_dict(columns)
# The package travels too, as it does with the globals of a function made by exec.
sent = {"scorer": scorer, "package": refine_metric}
mapped = rows.map(totals, batched=True, batch_size=1, num_proc=2, fn_kwargs=sent)

def rank(number):
    refine = refine_metric.load(num_process=2, process_id=number, cache_dir="cache")
    return refine.compute(**rows.shard(2, number, contiguous=True)[:])

other = multiprocessing.get_context("fork").Process(target=rank, args=[1])
other.start()
print(json.dumps([alone.to_dict(), list(mapped["total"]), rank(0)]))
other.join()
sys.exit(other.exitcode)
"""


@pytest.fixture(scope="module")
def forked(tmp_path_factory):
    with subprocess.Popen(
        [sys.executable, "-c", USER_SCRIPT],
        cwd=tmp_path_factory.mktemp("workers"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        columns = json.dumps({"predictions": PREDICTIONS, "references": REFERENCES})
        try:
            output, _ = process.communicate(columns.encode(), timeout=180)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == 0
    return json.loads(output)


def test_map_with_two_processes_gives_the_rows_of_one_after_the_parent_has_scored(forked):
    alone, mapped, _ = forked
    assert mapped == pytest.approx(alone["per_report"]["total"], abs=1e-4)


def test_two_ranks_give_the_result_of_one_process(forked):
    alone, _, gathered = forked
    assert_same_scores(gathered, alone)


def test_unpickled_copies_load_a_model_once(errors, clinical):
    def copy(scorer):
        return pickle.loads(pickle.dumps(scorer))

    assert copy(errors).model is copy(errors).model is copy(clinical).model
    assert copy(Scorer(batch_size=1)).model.reader.runtime.batch_size == 1

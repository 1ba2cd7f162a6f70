import json
import os
from itertools import count, islice

import loky
import pytest
from typer.testing import CliRunner

from refine_metric import Scorer
from refine_metric.cli.main import app
from refine_metric.parallel.sharding import Processes
from refine_metric.parallel.streaming import score_parts
from refine_metric.scoring.progress import ROWS_AT_ONCE
from refine_metric.scoring.spreading import spread

SENTENCES = ["Small left effusion.", "No pneumothorax.", "Mild cardiomegaly.", "A 4 mm nodule.", ""]
ROWS = range(2 * ROWS_AT_ONCE + 7)
PREDICTIONS = [f"{SENTENCES[n % 5]} {SENTENCES[n % 3]}" for n in ROWS]
REFERENCES = [SENTENCES[n % 4] for n in ROWS]


@pytest.fixture(scope="module", autouse=True)
def ended_workers():
    yield
    loky.get_reusable_executor(2, reuse=True).shutdown()


# These come first: loky restarts a worker that has grown by a model since its first task.
@pytest.mark.parametrize("config", ["errors", "ran"])
def test_workers_give_the_same_result_and_the_caller_loads_no_model(errors, config):
    alone = errors.with_config(config).score(PREDICTIONS, REFERENCES, explain=True)
    scorer = Scorer(config, workers=2)
    shared = scorer.score(PREDICTIONS, REFERENCES, explain=True)
    assert (shared.signature, shared.flags) == (alone.signature, alone.flags)
    assert shared.total == pytest.approx(alone.total, abs=1e-5)
    for name, column in alone.per_report.items():
        assert shared.per_report[name] == (
            column if config == "ran" else pytest.approx(column, abs=1e-4)
        )
    assert list(map(len, shared.explanations)) == list(map(len, alone.explanations))
    assert "model" not in vars(scorer._source)


def test_the_command_writes_each_row_with_its_own_score(errors, tmp_path):
    pairs, output = tmp_path / "pairs.jsonl", tmp_path / "scores.jsonl"
    rows = [{"prediction": p, "reference": r} for p, r in zip(PREDICTIONS, REFERENCES, strict=True)]
    pairs.write_text("\n".join(map(json.dumps, rows)))
    arguments = ["score", str(pairs), "-o", str(output), "--workers", "2"]
    assert CliRunner().invoke(app, arguments, catch_exceptions=False).exit_code == 0
    written = [json.loads(line) for line in output.read_text().splitlines()]
    assert [row["reference"] for row in written] == REFERENCES
    totals = errors.score(PREDICTIONS, REFERENCES).per_report["total"]
    assert [row["total"] for row in written] == pytest.approx(totals, abs=1e-4)


def test_parts_go_to_other_processes_and_come_back_in_order():
    numbers, processes = zip(*spread(lambda n: (n, os.getpid()), range(20), 2), strict=True)
    assert numbers == tuple(range(20))
    assert os.getpid() not in processes


@pytest.mark.parametrize(("parts", "workers"), [(1, 2), (3, 1), (0, 2)])
def test_one_part_or_one_worker_stays_in_this_process(parts, workers):
    assert list(spread(lambda _: os.getpid(), range(parts), workers)) == [os.getpid()] * parts


def test_parts_are_read_only_a_few_ahead():
    parts = count()
    assert list(islice(spread(abs, parts, 2), 3)) == [0, 1, 2]
    assert next(parts) < 10


def test_a_workers_error_is_raised_as_it_is():
    with pytest.raises(ValueError, match="invalid literal"):
        list(spread(int, ["1", "x"], 2))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"workers": 0}, "whole number"),
        ({"workers": None}, "whole number"),
        ({"workers": 2, "endpoint": "http://127.0.0.1:1/v1", "llm": "a"}, "Use concurrency"),
    ],
)
def test_workers_that_cannot_work_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        Scorer("ran", **options)


def test_workers_are_refused_under_a_launcher():
    with pytest.raises(ValueError, match="Leave out --workers"):
        next(score_parts(Scorer(workers=2), [], 0, Processes(0, 2)))

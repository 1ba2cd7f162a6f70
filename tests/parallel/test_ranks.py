"""Ranks are threads here, each with a metric of its own. test_workers.py has real processes."""

import json
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import refine_metric
from refine_metric.parallel import ranks
from refine_metric.parallel.ranks import Rank
from refine_metric.scoring.result import Result
from tests.support.sample_rows import PREDICTIONS, REFERENCES, assert_same_scores

ANSWER_V1 = Path(__file__).parents[1] / "fixtures" / "rank_answer_v1.json"


def load_ranks(folder, config="errors", count=2, **options):
    shared = {"num_process": count, "cache_dir": str(folder), "timeout": 20, **options}
    metrics = [refine_metric.load(config, process_id=rank, **shared) for rank in range(count)]
    for metric in metrics:  # copies share one model, which saves loading it again and again
        metric._scorer = pickle.loads(pickle.dumps(metric._scorer))
    return metrics


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [pool.submit(call) for call in calls]


def part(metric, start, stop, **keywords):
    rows = {"predictions": PREDICTIONS[start:stop], "references": REFERENCES[start:stop]}
    return lambda: metric.compute(**rows, **keywords)


def scored(total):
    return Result.of_means({"total": [total]}, [[]], "signature")


@pytest.mark.parametrize("config", ["errors", "ran"])
def test_ranks_give_the_result_of_one_process_and_write_no_text(tmp_path, monkeypatch, config):
    written, write = [], ranks.write_text
    monkeypatch.setattr(ranks, "write_text", lambda *args: (written.append(args[1]), write(*args)))
    first, idle, last = load_ranks(tmp_path, config, count=3, keep_in_memory=True)
    whole, *others = at_once(part(first, 0, 1), idle.compute, part(last, 1, 4))
    assert [other.result() for other in others] == [None, None]
    assert_same_scores(whole.result(), first._scorer.score(PREDICTIONS, REFERENCES).to_dict())
    assert any("per_report" in content for content in written)
    assert not any(text in content for text in PREDICTIONS + REFERENCES for content in written)
    assert not any(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_explanations_are_gathered_from_a_rank_0_without_rows(tmp_path, errors):
    first, last = load_ranks(tmp_path)
    whole, _ = at_once(part(first, 0, 0, explain=True), part(last, 0, 4, explain=True))
    expected = errors.score(PREDICTIONS, REFERENCES, explain=True).explanations
    reasons = [
        [[e["reason"] for e in row] for row in rows]
        for rows in (whole.result()["explanations"], expected)
    ]
    assert reasons[0] == reasons[1]


@pytest.mark.parametrize("alone", [0, 1])
def test_a_rank_that_waited_in_vain_keeps_its_rows(tmp_path, errors, alone):
    metrics = load_ranks(tmp_path, timeout=0.2)
    for metric, rows in zip(metrics, (slice(2), slice(2, 4)), strict=True):
        metric.add_batch(predictions=PREDICTIONS[rows], references=REFERENCES[rows])
    with pytest.raises(TimeoutError, match=f"Process {1 - alone} failed, or did not call"):
        metrics[alone].compute()
    for metric in metrics:
        metric.timeout = 20
    whole, _ = at_once(*(metric.compute for metric in metrics))
    assert_same_scores(whole.result(), errors.score(PREDICTIONS, REFERENCES).to_dict())


def test_ranks_with_different_options_are_not_merged(tmp_path):
    first = load_ranks(tmp_path, timeout=1)[0]
    last = load_ranks(tmp_path, timeout=1, weights={"false_finding": 2})[1]
    whole, other = at_once(part(first, 0, 2), part(last, 2, 4))
    with pytest.raises(ValueError, match="same model, options"):
        whole.result()
    assert isinstance(other.exception(), TimeoutError)


def test_rounds_do_not_mix_with_each_other_or_with_a_killed_run(tmp_path):
    (tmp_path / "run-call").write_text("stale")
    (tmp_path / "run-1-stale.json").write_bytes(ANSWER_V1.read_bytes())

    def rounds(number):
        rank = Rank(tmp_path / "run", number, 3, timeout=20)
        return lambda: [rank.gather(lambda n=n: scored(10 * n + number)) for n in range(8)]

    gathered = at_once(rounds(2), rounds(1), rounds(0))[-1].result()
    totals = [[result.total for result in results] for results in gathered]
    assert totals == [[10 * n, 10 * n + 1, 10 * n + 2] for n in range(8)]


def test_a_rank_that_is_still_scoring_outlasts_the_timeout(tmp_path):
    first, slow = (Rank(tmp_path / "run", number, 2, timeout=0.5) for number in (0, 1))
    _, whole = at_once(
        lambda: slow.gather(lambda: time.sleep(1) or scored(2)),
        lambda: first.gather(lambda: scored(1)),
    )
    assert [result.total for result in whole.result()] == [1, 2]


def test_two_runs_under_one_experiment_id_are_told_apart(tmp_path, monkeypatch):
    monkeypatch.setattr(ranks, "_CLAIM_SECONDS", 0)
    rank = Rank(tmp_path / "run", 0, 2, timeout=1)
    with pytest.raises(ValueError, match="experiment_id"):
        rank.gather(lambda: rank.gather(lambda: None))


def test_a_folder_that_cannot_be_written_names_cache_dir(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="cache_dir"):
        part(load_ranks(tmp_path / "file")[0], 0, 1)()


def test_answers_of_format_1_are_read_and_newer_ones_refused(tmp_path):
    assert ranks._read(ANSWER_V1) == scored(-1.0)
    (tmp_path / "newer").write_text(json.dumps({"format_version": 2}))
    with pytest.raises(ValueError, match="different releases"):
        ranks._read(tmp_path / "newer")

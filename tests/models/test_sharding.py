import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from accelerate.utils.deepspeed import HfDeepSpeedConfig
from transformers.integrations import deepspeed

from refine_metric.models.sharding import unsharded
from tests.support.sample_rows import PREDICTIONS, REFERENCES

NEITHER = {"fsdp": False, "zero3": False}


@pytest.fixture(scope="module")
def ranks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("job")
    job = [sys.executable, "-m", "tests.support.sharded_job", str(folder)]
    subprocess.run(job, cwd=Path(__file__).parents[2], check=True, timeout=900)
    return [json.loads((folder / f"{number}.json").read_text()) for number in (0, 1)]


@pytest.mark.parametrize("way", NEITHER)
def test_every_rank_of_a_sharded_job_scores_as_one_process_does(ranks, clinical, way):
    alone = clinical.score(PREDICTIONS, REFERENCES).per_report["total"]
    assert min(alone) < 0  # without weights, they would all be perfect
    for rank in ranks:
        assert rank[way]["rewards"] == pytest.approx(alone, abs=1e-4)
        # Some versions of transformers load the weights anyway, and pass the line above.
        assert rank[way]["loading"] == NEITHER
        assert rank[way]["before"] == rank[way]["after"] == {**NEITHER, way: True}
        assert rank[way]["changed"] == []


def test_the_settings_come_back_after_a_failure(monkeypatch):
    zero = HfDeepSpeedConfig({"zero_optimization": {"stage": 3}})
    monkeypatch.setattr(deepspeed, "_hf_deepspeed_config_weak_ref", lambda: zero)
    monkeypatch.setenv("FSDP_CPU_RAM_EFFICIENT_LOADING", "1")
    with pytest.raises(OSError, match="no network"), unsharded(), unsharded():
        raise OSError("no network")
    assert deepspeed.deepspeed_config() is zero.config
    assert os.environ["FSDP_CPU_RAM_EFFICIENT_LOADING"] == "1"

"""Two ranks that score under FSDP's settings and under ZeRO-3's. Each writes what it saw."""

import json
import multiprocessing
import os
import sys
from pathlib import Path

import torch.distributed as dist
from accelerate.utils.deepspeed import HfDeepSpeedConfig
from transformers import AutoModel, BertModel  # noqa: F401, imported once for both ranks
from transformers.integrations import deepspeed, is_deepspeed_zero3_enabled, is_fsdp_enabled

import refine_metric.models.finding.model  # noqa: F401
from refine_metric import RefineReward
from tests.support.sample_rows import PREDICTIONS, REFERENCES

FSDP = {"ACCELERATE_USE_FSDP": "true", "FSDP_CPU_RAM_EFFICIENT_LOADING": "true"}
ZERO_3 = {"zero_optimization": {"stage": 3}, "train_micro_batch_size_per_gpu": 1}


def sharding():
    return {"fsdp": bool(is_fsdp_enabled()), "zero3": is_deepspeed_zero3_enabled()}


def score():
    seen = {"before": sharding()}
    environment, load = dict(os.environ), AutoModel.from_pretrained

    def watched(*args, **keywords):
        seen["loading"] = sharding()
        return load(*args, **keywords)

    AutoModel.from_pretrained = watched
    try:
        seen["rewards"] = RefineReward(device="cpu")(PREDICTIONS, reference=REFERENCES)
    except Exception as error:
        seen["rewards"] = repr(error)
    AutoModel.from_pretrained = load
    changed = [name for name, value in environment.items() if os.environ.get(name) != value]
    return {**seen, "after": sharding(), "changed": changed}


def rank(number, folder):
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    os.environ.update(RANK=str(number), LOCAL_RANK=str(number), WORLD_SIZE="2")
    os.environ.update(FSDP, GLOO_SOCKET_IFNAME=loopback)
    dist.init_process_group("gloo", (folder / "store").as_uri(), rank=number, world_size=2)
    seen = {"fsdp": score()}

    for name in FSDP:
        del os.environ[name]
    zero = HfDeepSpeedConfig(ZERO_3)
    deepspeed.set_hf_deepspeed_config(zero)  # as TrainingArguments(deepspeed=...) does
    seen["zero3"] = score()

    (folder / f"{number}.json").write_text(json.dumps(seen))
    dist.barrier()
    dist.destroy_process_group()


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    other = multiprocessing.get_context("fork").Process(target=rank, args=(1, folder), daemon=True)
    other.start()
    rank(0, folder)
    other.join()
    sys.exit(other.exitcode)

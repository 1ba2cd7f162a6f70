import json
import os
import shutil
import subprocess
import sys

import pytest
from safetensors.torch import load_file, save_file

from refine_metric import Scorer
from refine_metric.models.checkpoint import ADAPTER, BUNDLED, CONFIG, FILES, HEAD, CheckpointError

PAIR = ["Large left pneumothorax."], ["Large right pneumothorax."]


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(BUNDLED, tmp_path / "model")


def test_the_bundled_model_is_small_and_names_no_local_path():
    assert sum((BUNDLED / name).stat().st_size for name in FILES) < 25_000_000
    adapter = json.loads((BUNDLED / "adapter_config.json").read_text())
    assert adapter["base_model_name_or_path"] == "sentence-transformers/all-MiniLM-L6-v2"
    assert len(adapter["revision"]) == 40


def test_a_copied_checkpoint_has_the_same_signature_until_a_weight_changes(copy, errors):
    assert Scorer(model=copy).signature == errors.signature
    head = load_file(copy / HEAD)
    save_file({**head, "reward.base": head["reward.base"] + 1}, copy / HEAD)
    changed = Scorer(model=copy).score(*PAIR)
    assert changed.signature != errors.signature
    assert changed.total < errors.score(*PAIR).total


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", ["delete", "cut"])
def test_a_partial_or_corrupt_checkpoint_says_what_to_do(copy, name, damage):
    if damage == "delete":
        (copy / name).unlink()
    else:
        os.truncate(copy / name, 100)
    with pytest.raises(CheckpointError, match=f"{name}.*again"):
        Scorer(model=copy).score(*PAIR)


@pytest.mark.parametrize("name", [ADAPTER, HEAD])
def test_a_missing_weight_is_never_left_untrained(copy, name):
    save_file(dict(list(load_file(copy / name).items())[1:]), copy / name)
    with pytest.raises(CheckpointError, match=name):
        Scorer(model=copy).score(*PAIR)


def test_a_newer_format_asks_for_an_upgrade(copy):
    (copy / CONFIG).write_text(json.dumps({"format_version": 3}))
    with pytest.raises(CheckpointError, match="Upgrade"):
        Scorer(model=copy).score(*PAIR)


def test_a_mistyped_folder_does_not_reach_the_hub(tmp_path, monkeypatch):
    (tmp_path / "runs").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CheckpointError, match="No checkpoint folder"):
        Scorer(model="runs/typo").score(*PAIR)


def test_offline_with_nothing_cached_says_what_to_do(tmp_path):
    program = "from refine_metric import Scorer; Scorer().score(['a'], ['b'])"
    environment = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    run = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, text=True
    )
    assert "CheckpointError: Cannot load the backbone" in run.stderr
    assert "HF_HOME" in run.stderr


def test_an_unknown_device_is_a_clear_error():
    with pytest.raises(ValueError, match="not available"):
        Scorer(device="abacus").score(*PAIR)

import json
import os
import runpy
import socket
import subprocess
import sys
import time
from dataclasses import asdict

import pytest
from safetensors.torch import load_file
from typer.testing import CliRunner

from refine_metric import Scorer
from refine_metric.cli.main import app
from refine_metric.models.checkpoint import ADAPTER, HEAD
from tests.support.pair_training import CRITERIA, EXAMPLE, example_pairs, save_backbone

ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1"}


@pytest.fixture(scope="module")
def backbone(tmp_path_factory):
    return save_backbone(tmp_path_factory.mktemp("backbone"))


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pairs")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["", str(folder), "--train", "64", "--validation", "15"])
        runpy.run_path(str(EXAMPLE / "make_pairs.py"), run_name="__main__")
    return folder


@pytest.fixture
def command(pairs, backbone):
    """The documented example, on a tiny backbone."""
    recipe = ["--recipe", EXAMPLE / "recipe.yaml", "--backbone", backbone, "--cpu"]
    return lambda output, *more: [*map(str, ["train", pairs, *recipe, "--output", output, *more])]


def run(arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def assert_same_weights(one, other, tolerance):
    for name in (ADAPTER, HEAD):
        ours, theirs = load_file(one / name), load_file(other / name)
        assert max((ours[key] - theirs[key]).abs().max() for key in ours) <= tolerance


def kill_at_first_save(arguments, output):
    with subprocess.Popen(
        [sys.executable, *arguments], env=ONE_THREAD, stderr=subprocess.DEVNULL
    ) as process:
        try:
            while not any(output.glob("resume/*/whole")):
                assert process.poll() is None
                time.sleep(0.005)
        finally:
            process.kill()


def test_the_example_goes_from_pairs_to_evaluate_load_in_a_new_process(command, tmp_path):
    model = tmp_path / "model"
    printed = run(command(model))
    assert "Trained on 64 pairs in 16 steps." in printed
    assert all(word in printed for word in (*CRITERIA, "Length alone"))

    reports = {
        "predictions": ["Possible mass.", "Mass. Recommend CT."],
        "references": ["Mass."] * 2,
    }
    script = (
        "import json, evaluate; from refine_metric.cli.main import app;"
        "app(['register'], standalone_mode=False);"
        f"refine = evaluate.load('refine', model='model', batch_size=1);"
        f"print(json.dumps(refine.compute(**{reports})))"
    )
    env = {**ONE_THREAD, "HF_MODULES_CACHE": str(tmp_path / "modules")}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=env)
    there, here = json.loads(output.splitlines()[-1]), Scorer(model=model).score(**reports)
    assert there["signature"] == here.signature
    for name in CRITERIA:
        assert there["per_report"][name] == pytest.approx(here.per_report[name], abs=1e-5)


def test_a_killed_run_resumes_to_the_same_weights(command, tmp_path):
    whole, killed = tmp_path / "whole", tmp_path / "killed"
    steps = ["--max-steps", 100, "--save-steps", 21]
    kill_at_first_save(["-m", "refine_metric", *command(killed, *steps)], killed)
    assert {path.name for path in killed.iterdir()} == {"resume", ".lock"}
    state = b"".join(path.read_bytes() for path in killed.rglob("*") if path.is_file())
    assert b"effusion" not in state
    assert b"embed_tokens" not in state  # nor the frozen backbone

    resumed = CliRunner().invoke(app, command(killed, *steps), catch_exceptions=False)
    assert "Resuming from" in resumed.stderr
    run(command(whole, *steps))
    assert_same_weights(whole, killed, 1e-5)


def test_two_processes_train_as_one_with_twice_the_batch(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = [
        *(sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes=2"),
        *("--main_process_ip=127.0.0.1", f"--main_process_port={port}", "-m", "refine_metric"),
    ]
    options = ["--json", "--save-steps", 5]
    arguments = command(tmp_path / "two", "--batch-size", 2, *options)
    two = json.loads(subprocess.check_output([*launch, *arguments], env=ONE_THREAD, timeout=300))
    one = json.loads(run(command(tmp_path / "one", "--batch-size", 4, *options)))
    assert (one["processes"], two["processes"]) == (1, 2)
    assert_same_weights(tmp_path / "one", tmp_path / "two", 1e-4)
    ours, theirs = (report["held_out"]["validation"]["after"]["total"] for report in (one, two))
    assert theirs == pytest.approx(ours, abs=1e-3)


def test_jsonl_a_rubric_file_and_the_loss_flags(backbone, tmp_path):
    file = tmp_path / "pairs.jsonl"
    file.write_text("\n".join(json.dumps(asdict(p)) for p in example_pairs().splits["train"]))
    arguments = [
        *("train", file, "-o", tmp_path / "model", "--rubric", EXAMPLE / "rubric.yaml"),
        *("--backbone", backbone, "--c", 0.5, "--lambda", 2, "--regression-weight", 0, "--json"),
    ]
    report = json.loads(run([*map(str, arguments)]))
    recipe = report["recipe"]
    assert (recipe["c"], recipe["total_weight"], recipe["regression_weight"]) == (0.5, 2, 0)
    assert report["trained_on"] + report["held_out"]["validation"]["after"]["total"]["pairs"] == 64

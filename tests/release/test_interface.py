"""A program written against release 0.1.0 finds every name, argument and flag that it used."""

import json
import pkgutil
import runpy
import sys
import warnings
from pathlib import Path

import pytest
import yaml

from refine_metric import Scorer
from tests.support.interface import commands, parameters

RELEASED = yaml.safe_load(Path(__file__).with_name("interface.yaml").read_bytes())


def name_of(parameter):
    return parameter.partition("=")[0]


def positional(written):
    stars = [number for number, one in enumerate(written) if one.startswith("*")]
    return [name_of(one) for one in written[: min(stars, default=len(written))]]


@pytest.mark.parametrize("name", RELEASED["names"])
def test_a_name_imports_and_takes_the_same_calls(name):
    found = pkgutil.resolve_name(name)
    if (then := RELEASED["names"][name]) is None:
        return
    now = parameters(found)
    assert positional(now)[: len(positional(then))] == positional(then)
    # A required parameter may have gained a default, but a default may not change.
    assert set(then) - {"*"} <= {*now, *map(name_of, now)}
    assert all("=" in new or new.startswith("*") for new in set(now) - set(then))


@pytest.mark.parametrize("config", RELEASED["configs"])
def test_a_config_takes_every_option_and_keeps_its_default(config):
    assert vars(Scorer(config).options).items() >= RELEASED["options"].items()
    assert Scorer(config, **RELEASED["options"]).config == config


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_keeps_its_arguments_flags_and_defaults(command):
    then, now = (
        RELEASED["commands"][command],
        json.loads(json.dumps(commands()[command], default=str)),
    )
    assert len(now["arguments"]) >= len(then["arguments"])
    for number, argument in enumerate(now["arguments"]):
        assert argument.startswith("[") or then["arguments"][number] == argument
    for flag, default in then["flags"].items():
        assert default in (now["flags"][flag], "required"), flag
    assert "required" not in [now["flags"][flag] for flag in now["flags"].keys() - then["flags"]]


def run_module(module, argument, monkeypatch):
    monkeypatch.setattr(sys, "argv", [module, argument])
    monkeypatch.setattr(warnings, "formatwarning", warnings.formatwarning)  # main replaces it
    with pytest.raises(SystemExit) as stopped:
        runpy.run_module(module, run_name="__main__")
    return stopped.value.code


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
@pytest.mark.parametrize("module", RELEASED["modules"])
def test_a_module_runs_as_a_command(module, monkeypatch, capsys):
    assert run_module(module, "--help", monkeypatch) == 0
    shown = capsys.readouterr().out
    assert [flag for flag in RELEASED["modules"][module] if flag not in shown] == []


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_the_corpus_check_runs_as_a_command(monkeypatch, capsys, tmp_path):
    (marked := tmp_path / "marked.txt").write_text("The heart is normal in size.\n")
    assert run_module("refine_metric.synthetic.check", str(marked), monkeypatch) == 0
    assert "marked.txt: 1 distinct" in capsys.readouterr().out

"""What holds for every adapter."""

from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

from refine_metric.integrations.process_scorer import process_scorer
from tests.support.adapters import ADAPTERS, by_import, by_path, totals
from tests.support.sample_rows import LEFT, PREDICTIONS, REFERENCES, RIGHT

pytestmark = pytest.mark.usefixtures("loads")


@pytest.mark.parametrize("load", [by_path, by_import])
@pytest.mark.parametrize("name", ADAPTERS)
def test_an_adapter_gives_the_scorers_totals(name, load, expected):
    given = totals(name, PREDICTIONS, REFERENCES, load)
    assert given == pytest.approx(expected["total"], abs=1e-4)
    assert totals(name, [LEFT], [[RIGHT, LEFT]], load) == pytest.approx([1], abs=1e-4)


def test_a_process_loads_one_model_whatever_loads_the_adapters(loads):
    calls = [(name, config) for name in ADAPTERS for config in ("clinical", "errors")]
    with ThreadPoolExecutor(4) as pool:
        given = pool.map(lambda call: totals(call[0], [LEFT], [LEFT], config=call[1])[0], calls)
    assert list(given) == pytest.approx([1, 0] * len(ADAPTERS), abs=1e-4)
    assert len(loads) == 1


@pytest.mark.parametrize("name", ADAPTERS)
def test_a_keyword_wins_over_a_variable_and_none_does_not(name, loads, monkeypatch, tmp_path):
    monkeypatch.setenv("REFINE_CONFIG", "errors")
    monkeypatch.setenv("REFINE_DEVICE", "abacus")
    with pytest.raises(ValueError, match="Device 'abacus'"):
        totals(name, [LEFT], [LEFT], device=None)
    assert totals(name, [LEFT], [LEFT], device="cpu") == pytest.approx([0], abs=1e-4)
    assert [runtime.device.type for runtime in loads] == ["cpu"]

    monkeypatch.setenv("REFINE_MODEL", str(tmp_path))
    with pytest.raises(Exception, match=tmp_path.name):
        totals(name, [LEFT], [LEFT], device="cpu")


def test_variables_that_do_not_apply_are_left_out(monkeypatch):
    monkeypatch.setenv("REFINE_MODEL", "lab/first")
    monkeypatch.setenv("REFINE_MODEL_REVISION", "v1")
    monkeypatch.setenv("REFINE_PRECISION", "")
    assert process_scorer().options.model_revision == "v1"
    assert process_scorer(model="lab/second").options.model_revision is None
    assert process_scorer(rubric=str(files("refine_metric.rubrics") / "errors.yaml")).config is None


@pytest.mark.parametrize("name", ADAPTERS)
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"config": "ran"}, "corpus's score"),
        ({"config": "rewards"}, "Unknown config 'rewards'"),
        ({"devise": "cpu"}, "Unknown option 'devise'"),
    ],
)
def test_a_mistaken_setting_is_named(name, options, message):
    with pytest.raises(ValueError, match=message):
        totals(name, [LEFT], [LEFT], **options)

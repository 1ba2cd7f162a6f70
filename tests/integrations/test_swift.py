import sys
from importlib.machinery import PathFinder
from importlib.resources import files
from types import SimpleNamespace

import pytest

from tests.support.adapters import by_import, by_path
from tests.support.sample_rows import LEFT

pytestmark = pytest.mark.usefixtures("loads")


@pytest.mark.parametrize("registry", ["rewards", "plugin"], ids=["ms-swift 4", "ms-swift 3"])
def test_loading_registers_the_reward(monkeypatch, registry):
    orms = {}
    monkeypatch.setitem(sys.modules, "swift", SimpleNamespace(__path__=[], __spec__=None))
    monkeypatch.setitem(sys.modules, f"swift.{registry}", SimpleNamespace(orms=orms))
    by_path("swift")
    reward = orms["refine"](args=SimpleNamespace())
    assert reward([LEFT, ""], solution=[LEFT] * 2, messages=[[], []]) == pytest.approx([1, -1])


def test_the_plugins_folder_does_not_hide_trl(monkeypatch, tmp_path):
    (tmp_path / "trl.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    folder = str(files("refine_metric.integrations"))
    monkeypatch.syspath_prepend(folder)  # as ms-swift does
    assert PathFinder.find_spec("trl").origin.startswith(folder)
    by_path("swift")
    assert PathFinder.find_spec("trl").origin == str(tmp_path / "trl.py")


def test_the_references_may_be_in_another_column():
    reward_class = by_import("swift").RefineORM
    assert reward_class(reference_column="report")([LEFT], report=[LEFT]) == pytest.approx([1])
    with pytest.raises(ValueError, match=r"no column 'solution'.*Received: report"):
        reward_class()([LEFT], report=[LEFT])

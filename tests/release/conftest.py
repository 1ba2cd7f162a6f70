from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _among_the_fixtures(monkeypatch):
    """The stored files name their models by relative paths."""
    monkeypatch.chdir(Path(__file__).parents[1] / "fixtures")

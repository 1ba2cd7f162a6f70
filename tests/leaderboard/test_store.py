import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from refine_metric.leaderboard import store
from refine_metric.leaderboard.store import open_store
from tests.support.leaderboards import entry

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "leaderboard_v1"
ON_HUB = "hf://datasets/org/entries"


@pytest.fixture(params=["folder", "hub"])
def location(request, tmp_path):
    if request.param == "folder":
        return str(tmp_path / "new" / "store")
    request.getfixturevalue("hub")
    return ON_HUB


def test_entries_survive_a_restart(location):
    first = open_store(location)
    first.add(entry("../a/b"))
    assert first.entries() == open_store(location).entries() == [entry("../a/b")]


def test_simultaneous_servers_lose_nothing_and_one_wins_a_name(location):
    entries = [entry(name, n / 10) for n, name in enumerate(["a", "b", "c", "x", "X", " x"])]

    def add(server, one):
        try:
            server.add(one)
        except FileExistsError:
            return None
        return one

    with ThreadPoolExecutor(6) as pool:
        added = list(filter(None, pool.map(add, [open_store(location) for _ in entries], entries)))
    assert len(added) == 4
    kept = open_store(location).entries()
    assert sorted(e.total.value for e in kept) == [e.total.value for e in added]


def test_version_1_opens_and_keeps_its_name(tmp_path):
    old = open_store(str(shutil.copytree(VERSION_1, tmp_path / "store")))
    assert old.entries() == [entry("Système A")]
    with pytest.raises(FileExistsError):
        old.add(entry("système a"))


def test_a_damaged_file_costs_only_its_own_line(tmp_path):
    kept = open_store(str(tmp_path))
    kept.add(entry("a"))
    (tmp_path / "entries" / "cut.json").write_text('{"format_')
    with pytest.warns(UserWarning, match=r"cut\.json.*damaged"):
        assert kept.entries() == [entry("a")]


def test_a_store_that_cannot_be_written_is_refused_at_once(tmp_path, hub):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="not a writable folder"):
        open_store(str(tmp_path / "file"))
    with pytest.raises(OSError, match=r"HTTP 403.*HF_TOKEN"):
        open_store("hf://datasets/stranger/entries")
    with pytest.raises(ValueError, match="hf://datasets/ORG/NAME"):
        open_store("hf://org/entries")


def test_a_store_that_breaks_later_does_not_call_the_name_taken(tmp_path):
    kept = open_store(str(tmp_path))
    kept.folder.touch()
    with pytest.raises(OSError, match="Cannot write") as failure:
        kept.add(entry("a"))
    assert not isinstance(failure.value, FileExistsError)


def test_the_repository_is_private_and_its_owner_can_delete_an_entry(hub, monkeypatch):
    monkeypatch.setattr(store, "_FRESH_SECONDS", -1)
    kept = open_store(ON_HUB)
    kept.add(entry("a"))
    repository = hub.repos["dataset", "org/entries"]
    assert repository.private
    assert kept.entries() == kept.entries() == [entry("a")]
    assert sum(method == "GET" and "/resolve/" in path for method, path in hub.requests) == 1
    repository.commit({".gitattributes": b""})
    assert kept.entries() == []


def test_an_outage_shows_the_last_entries_and_refuses_new_ones(hub, monkeypatch):
    monkeypatch.setattr(store, "_FRESH_SECONDS", -1)
    kept = open_store(ON_HUB)
    kept.add(entry("a"))
    hub.outage = True
    with pytest.warns(UserWarning, match="Cannot read"):
        assert kept.entries() == [entry("a")]
    with pytest.raises(OSError, match="Cannot write"):
        kept.add(entry("b"))

import json
import tempfile

import pytest

from refine_metric.leaderboard.references import read_references
from tests.support.leaderboards import IDS, REFERENCES, SECRET, TEXTS, save


def test_the_fingerprint_follows_ids_and_text_only(tmp_path):
    def fingerprint(name, texts, ids):
        return read_references(str(save(tmp_path / name, texts, ids, "report"))).fingerprint

    assert fingerprint("a.jsonl", TEXTS[::-1], IDS[::-1]) == REFERENCES.fingerprint
    assert fingerprint("b.csv", ["Clear.", *TEXTS[1:]], IDS) != REFERENCES.fingerprint
    assert fingerprint("c.csv", TEXTS, ["other", *IDS[1:]]) != REFERENCES.fingerprint
    assert SECRET not in repr(REFERENCES)


def test_a_study_may_have_several(tmp_path):
    (path := tmp_path / "r.json").write_text(json.dumps({"a": ["One.", "Two."], "b": ["Three."]}))
    assert read_references(str(path)).texts == [["One.", "Two."], ["Three."]]


def test_from_the_hub_no_copy_stays_on_disk(tmp_path, hub, monkeypatch):
    content = save(tmp_path / "r.csv", TEXTS, column="report").read_bytes()
    repository = hub.add("dataset", "org/secret", {"test/r.csv": content}, private=True)
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    assert read_references("hf://datasets/org/secret/test/r.csv") == REFERENCES
    assert not list(temporary.iterdir())
    assert not [p for p in hub.home.rglob("*") if p.is_file() and SECRET.encode() in p.read_bytes()]

    repository.private = False
    with pytest.warns(UserWarning, match="anyone can read"):
        read_references("hf://datasets/org/secret/test/r.csv")
    with pytest.raises(OSError, match="Cannot download"):
        read_references("hf://datasets/org/secret/typo.csv")
    with pytest.raises(ValueError, match="Name the file"):
        read_references("hf://datasets/org/secret")

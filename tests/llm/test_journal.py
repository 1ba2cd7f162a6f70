from pathlib import Path

import pytest

from refine_metric.llm import Journal, request_key
from tests.support.full_disk import room_for

V1 = Path(__file__).parents[1] / "fixtures/llm_journal_v1/journal.jsonl"


def test_a_version_1_journal_opens():
    assert dict(Journal(V1)) == {"0f": 1, "a1": {"grammar": 0}}


def test_a_journal_torn_anywhere_keeps_its_whole_lines_and_takes_more(tmp_path):
    content, path = V1.read_bytes(), tmp_path / "journal.jsonl"
    for size in range(content.index(b"\n"), len(content)):
        path.write_bytes(content[:size])
        Journal(path).record("new", [0, None])
        whole = content[: size + 1].count(b"\n") - 1
        assert list(Journal(path)) == [*["0f", "a1"][:whole], "new"]


def test_text_is_refused_and_the_file_is_private(tmp_path):
    journal = Journal(tmp_path / "new/journal.jsonl")
    with pytest.raises(TypeError, match="never text"):
        journal.record(request_key("llm", "Effusion."), {"why": ["Effusion."]})
    assert not Journal(journal.path)
    assert journal.path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [("id,report", "not a journal"), ('{"format_version": 2, "kind": "journal"}', "Upgrade")],
)
def test_another_file_is_left_alone(tmp_path, content, message):
    (path := tmp_path / "file").write_text(content)
    with pytest.raises(ValueError, match=message):
        Journal(path)
    assert path.read_text() == content


def test_a_journal_cut_in_its_header_starts_again(tmp_path):
    (path := tmp_path / "journal.jsonl").write_bytes(V1.read_bytes()[:20])
    Journal(path).record("new", 1)
    assert dict(Journal(path)) == {"new": 1}


def test_a_full_disk_loses_only_the_answer_that_did_not_fit(tmp_path):
    journal = Journal(tmp_path / "journal.jsonl")
    journal.record("before", 1)
    with (
        pytest.raises(OSError, match=r"Cannot write .*journal\.jsonl"),
        room_for(journal.path.stat().st_size + 5),
    ):
        journal.record("torn", 0)
    journal.record("after", 1)
    assert list(Journal(journal.path)) == ["before", "after"]

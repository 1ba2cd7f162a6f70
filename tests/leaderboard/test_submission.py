import gzip
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.files import write_rows
from refine_metric.leaderboard.references import read_references
from refine_metric.leaderboard.refusal import RefusalError
from refine_metric.leaderboard.submission import Submission, read_submission
from tests.support.leaderboards import IDS, REFERENCES, RIGHT, SECRET, save

LIMIT = 20_000


def read(path, references=REFERENCES):
    return read_submission(path, references, LIMIT)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "jsonl", "parquet", "xlsx"])
def test_rows_in_any_format_and_order_are_joined_by_id(tmp_path, suffix):
    texts = ["", *RIGHT[1:]]
    assert read(save(tmp_path / f"p.{suffix}", texts[::-1], IDS[::-1])) == Submission(texts, True)


def test_the_id_may_go_by_the_owners_name_or_a_usual_one(tmp_path):
    references = replace(REFERENCES, id_column="film")
    for name in ("Film", "id"):
        rows = [{name: i, "generated": text} for i, text in zip(IDS, RIGHT, strict=True)]
        write_rows(tmp_path / "p.csv", rows[::-1])
        assert read(tmp_path / "p.csv", references) == Submission(RIGHT, True)


def test_without_ids_on_either_side_rows_go_by_position(tmp_path):
    (path := tmp_path / "p.txt").write_text("\n".join(["", *RIGHT[1:]]))
    assert read(path) == Submission(["", *RIGHT[1:]], False)
    unnamed = replace(REFERENCES, id_column=None)
    assert read(save(tmp_path / "p.csv", ids=IDS[::-1]), unnamed) == Submission(RIGHT, False)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", "empty"),
        ("id,prediction\nacc001,Clear.\n", "lacks 14 of the 15 studies"),
        ("id,prediction\nmine,Clear.\n", r"not in the reference set \(mine\)"),
        ("id,prediction\nacc001,Clear.\nacc001,Clear.\n", "duplicate ids.*acc001"),
        ("id,first,second\n" + "".join(f"{i},Clear.,Clear.\n" for i in IDS), "id and prediction"),
        ("Clear lungs.\nNo effusion.\n", "2 reports and the reference set has 15"),
        (json.dumps(dict.fromkeys(IDS, 3)), "row 1"),
        ("%PDF-1.4", "not in a format"),
    ],
    ids=range(8),
)
def test_a_refusal_shows_nothing_of_the_owners(tmp_path, content, expected):
    (path := tmp_path / "p.csv").write_text(content)
    with pytest.raises(RefusalError, match=expected) as refusal:
        read(path)
    for hidden in (SECRET, "acc000", "acc002", str(tmp_path), " --"):
        assert hidden not in str(refusal.value)


@pytest.mark.parametrize("suffix", ["csv", "csv.gz", "xlsx", "parquet"])
def test_the_limit_holds_for_what_a_file_unpacks_to(tmp_path, suffix):
    path = save(tmp_path / f"p.{suffix.removesuffix('.gz')}", ["Clear. " * 4000] * 15)
    if suffix.endswith(".gz"):
        path.write_bytes(gzip.compress(path.read_bytes()))
    assert (path.stat().st_size < LIMIT) == (suffix != "csv")
    with pytest.raises(RefusalError, match="which is the limit"):
        read(path)


@given(st.sampled_from([b"", b"PAR1", b"PK\x03\x04", b"\x1f\x8b", b"{", b"id,"]), st.binary())
def test_any_other_bytes_are_refused_politely(tmp_path_factory, start, rest):
    (path := tmp_path_factory.getbasetemp() / "upload").write_bytes(start + rest[:12])
    with pytest.raises(RefusalError):
        read(path)


def test_an_unfamiliar_id_joins_and_the_owners_stay_hidden(tmp_path):
    def saved(name, texts, paths):
        rows = [{"image_path": p, "report": t} for p, t in zip(paths, texts, strict=True)]
        write_rows(tmp_path / name, rows)
        return tmp_path / name

    paths = [f"{one}.png" for one in IDS]
    references = read_references(str(saved("r.csv", RIGHT, paths)))
    assert read(saved("p.csv", RIGHT[::-1], paths[::-1]), references) == Submission(RIGHT, True)
    with pytest.raises(RefusalError, match="lacks 1 of the 15") as caught:
        read(saved("p.csv", RIGHT[1:], paths[1:]), references)
    assert IDS[0] not in str(caught.value)


def test_a_column_of_ones_own_beside_report_is_not_passed_over(tmp_path):
    rows = [{"id": one, "mine": "Clear lungs.", "report": "Left effusion."} for one in IDS]
    write_rows(tmp_path / "p.csv", rows)
    with pytest.raises(RefusalError, match="any of report, mine"):
        read(tmp_path / "p.csv")

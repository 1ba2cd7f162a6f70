import gzip
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.files import write_rows
from refine_metric.leaderboard.references import read_references
from refine_metric.leaderboard.refusal import RefusalError
from refine_metric.leaderboard.submission import Reading, Submission, read_submission
from tests.support.leaderboards import IDS, REFERENCES, RIGHT, SECRET, save

LIMIT = 20_000
BY_ID = Reading(("prediction",), "study_id")


def read(path, references=REFERENCES):
    return read_submission(path, references, LIMIT)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "jsonl", "parquet", "xlsx"])
def test_rows_in_any_format_and_order_are_joined_by_id(tmp_path, suffix):
    texts = ["", *RIGHT[1:]]
    assert read(save(tmp_path / f"p.{suffix}", texts[::-1], IDS[::-1])) == Submission(texts, BY_ID)


def test_the_id_may_go_by_the_owners_name_or_a_usual_one(tmp_path):
    references = replace(REFERENCES, id_column="film")
    for name in ("Film", "id"):
        rows = [{name: i, "generated": text} for i, text in zip(IDS, RIGHT, strict=True)]
        write_rows(tmp_path / "p.csv", rows[::-1])
        assert read(tmp_path / "p.csv", references) == Submission(
            RIGHT, Reading(("generated",), name)
        )


def test_without_ids_on_either_side_rows_go_by_position_with_a_warning(tmp_path):
    (path := tmp_path / "p.txt").write_text("\n".join(["", *RIGHT[1:]]))
    unnamed = replace(REFERENCES, id_column=None)
    assert read(path, unnamed) == Submission(["", *RIGHT[1:]], Reading((), None))
    (warning,) = read(path).reading.warnings
    assert "has no column named id" in warning
    with_ids = read(save(tmp_path / "p.csv", ids=IDS[::-1]), unnamed)
    assert (with_ids.predictions, with_ids.reading.by_id) == (RIGHT, False)
    (warning,) = with_ids.reading.warnings
    assert "ids in your file were not used" in warning


def test_the_readers_warnings_are_kept_and_name_no_flag_or_path(tmp_path):
    rows = [{"id": i, "findings": "Clear.", "impression": "Normal."} for i in IDS]
    write_rows(tmp_path / "p.csv", rows)
    reading = read(tmp_path / "p.csv").reading
    assert reading.text_columns == ("findings", "impression")
    (warning,) = reading.warnings
    assert warning.startswith("Your file: reading findings and impression together")
    assert "--" not in warning and "name it prediction" in warning


def test_a_guessed_encoding_is_told_with_advice_that_a_visitor_can_follow(tmp_path):
    rows = "".join(f"{i},A 5 \N{MULTIPLICATION SIGN} 4 mm nodule is unchanged.\n" for i in IDS)
    (path := tmp_path / "p.csv").write_text(f"id,prediction\n{rows}", "cp1252")
    (warning,) = read(path).reading.warnings
    assert warning.startswith("Your file") and warning.endswith("Windows-1252. Save it as UTF-8.")


@pytest.mark.parametrize(
    "content",
    [
        "film,first,second\n" + "a,Clear.,Clear.\n" * 15,
        "film,words\n" + "".join(f"{i},Clear lungs.\n" for i in IDS[1:]),
        "id\n" + "\n".join(IDS),
        "id,prediction\nacc001,Clear.\n",
    ],
    ids=range(4),
)
@pytest.mark.parametrize("id_column", ["study_id", None])
def test_a_refusal_says_which_columns_are_needed(tmp_path, content, id_column):
    (path := tmp_path / "p.csv").write_text(content)
    needed = "the columns id and prediction" if id_column else "a column named prediction"
    with pytest.raises(RefusalError, match=f"The file needs {needed}"):
        read(path, replace(REFERENCES, id_column=id_column))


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
    assert read(saved("p.csv", RIGHT[::-1], paths[::-1]), references) == Submission(
        RIGHT, Reading(("report",), "image_path")
    )
    with pytest.raises(RefusalError, match="lacks 1 of the 15") as caught:
        read(saved("p.csv", RIGHT[1:], paths[1:]), references)
    assert IDS[0] not in str(caught.value)


def test_a_column_of_ones_own_beside_report_is_not_passed_over(tmp_path):
    rows = [{"id": one, "mine": "Clear lungs.", "report": "Left effusion."} for one in IDS]
    write_rows(tmp_path / "p.csv", rows)
    with pytest.raises(RefusalError, match="any of report, mine"):
        read(tmp_path / "p.csv")

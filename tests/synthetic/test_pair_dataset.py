import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.rubrics import Criterion, Rubric
from refine_metric.synthetic.pair_dataset import (
    Pair,
    PairDataset,
    read_pair_dataset,
    reference_key,
    split_pairs,
    write_pair_dataset,
)

RUBRIC = Rubric("style", (Criterion("vague", "It is vague."), Criterion("long")))
VERSION_1 = Path(__file__).parents[1] / "fixtures" / "pair_dataset_v1"


def pair(reference, **provenance):
    scores = {"vague": 0.0, "long": -1.0}, {"vague": -2.0, "long": 0.0}
    return Pair(reference, "Secret good.", "Secret poor.", *scores, provenance)


def dataset(first="Secret 1."):
    splits = {"train": [pair(first, tier="high")], "validation": [pair("Secret 2.", tier=None)]}
    return PairDataset(RUBRIC, splits)


def row(number=1, **changes):
    fields = asdict(pair(f"Secret {number}."))
    del fields["provenance"]
    return json.dumps(fields | changes)


def test_a_version_1_folder_opens():
    assert read_pair_dataset(VERSION_1) == dataset()


def test_datasets_loads_both_configs_and_never_stale_rows(tmp_path):
    from datasets import load_dataset

    folder, cache = tmp_path / "pairs", str(tmp_path / "cache")
    for first in ("Secret 1.", "Rewritten."):
        write_pair_dataset(folder, dataset(first), "# Card\n", {"license": "apache-2.0"})
        loaded = load_dataset(str(folder), "pairs", cache_dir=cache)
        assert loaded["train"][0] == json.loads(row(reference=first, tier="high"))
        assert read_pair_dataset(folder) == dataset(first)
    assert len(list(folder.rglob("*.parquet"))) == 4
    assert load_dataset(str(folder), "preference", cache_dir=cache)["validation"][0] == {
        "prompt": "Secret 2.\n\n",
        "chosen": "Secret good.",
        "rejected": "Secret poor.",
        "margin": 1.0,
    }


@given(st.lists(st.text("aAb ", min_size=1, max_size=4), max_size=30), st.integers(0, 9))
def test_no_reference_is_in_two_splits_and_no_pair_is_lost(references, seed):
    splits = split_pairs([pair(text) for text in references], validation=0.3, test=0.3, seed=seed)
    keys = [{reference_key(one.reference) for one in pairs} for pairs in splits.values()]
    assert sum(map(len, keys)) == len(set().union(*keys))
    assert sum(map(len, splits.values())) == len(references)
    assert ("train" in splits) == bool(references)


def test_a_reference_in_two_splits_is_refused():
    with pytest.raises(ValueError, match="in the train split too"):
        replace(dataset(), splits={"train": [pair("A  b")], "test": [pair("a b")]})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_jsonl_gives_up_a_share_for_validation(tmp_path, encoding):
    file = tmp_path / "pairs.jsonl"
    file.write_text("\r\n\r\n".join(map(row, range(10))), encoding=encoding)
    splits = read_pair_dataset(file, RUBRIC, validation=0.2).splits
    assert {name: len(pairs) for name, pairs in splits.items()} == {"train": 8, "validation": 2}


def test_jsonl_may_name_its_splits(tmp_path):
    file = tmp_path / "pairs.jsonl"
    file.write_text("\n".join([row(1), row(2, split="validation"), row(3, split="test")]))
    splits = read_pair_dataset(file, RUBRIC).splits
    assert [pairs[0].reference for pairs in splits.values()] == [f"Secret {n}." for n in "123"]
    with pytest.raises(ValueError, match="--rubric"):
        read_pair_dataset(file)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Secret text", "line 1 is not JSON"),
        ('{"reference": "Secret"}', "lacks accepted"),
        (row(accepted=None), "row 1 is None"),
        (row(reference=" "), "empty reference"),
        (row(split="Secret"), "split must be"),
        (row(accepted_scores={"Secret": 0}), "exactly the criteria"),
        (row(accepted_scores={"vague": "Secret", "long": 0}), "not a number"),
        (row(accepted_scores={"vague": float("nan"), "long": 0}), "not a number"),
        (row(accepted_scores={"vague": 1, "long": 0}), "minus the number of errors"),
        (row(accepted_scores={"vague": -2, "long": 0}), "sum to more"),
        ("", "no pairs"),
    ],
)
def test_a_bad_line_is_named_and_not_quoted(tmp_path, line, message):
    (tmp_path / "pairs.jsonl").write_text(line)
    with pytest.raises((ValueError, TypeError), match=message) as caught:
        read_pair_dataset(tmp_path / "pairs.jsonl", RUBRIC)
    assert "Secret" not in str(caught.value)


def test_a_damaged_or_newer_folder_says_what_to_do(tmp_path):
    write_pair_dataset(tmp_path, dataset())
    next(tmp_path.glob("pairs/train-*")).write_text("cut short")
    with pytest.raises(OSError, match="make the dataset again"):
        read_pair_dataset(tmp_path)
    card = tmp_path / "README.md"
    card.write_text(card.read_text().replace("format_version: 1", "format_version: 2", 1))
    with pytest.raises(ValueError, match="Upgrade"):
        read_pair_dataset(tmp_path)


def test_another_projects_readme_is_not_replaced(tmp_path):
    (tmp_path / "README.md").write_text("# Mine\n")
    with pytest.raises(ValueError, match="another folder"):
        write_pair_dataset(tmp_path, dataset())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["# Mine\n"]

import pandas as pd
import pytest

from refine_metric.files import FileWarning, read_pairs, read_reports, read_systems

TRAIN, VALID = {"id": "a1", "report": "Goiter."}, {"id": "b2", "report": "Edema."}
SHAPES = {
    "rows": {"train": [TRAIN], "valid": [VALID], "meta": {"version": 2}},
    "by id": {"train": {"a1": "Goiter."}, "valid": {"b2": "Edema."}},
    "texts": {"train": ["Goiter."], "valid": ["Edema."]},
    "wrapped": {"data": {"train": [TRAIN], "valid": [VALID]}},
}


@pytest.mark.parametrize("shape", SHAPES)
def test_splits_with_no_test_are_listed(file, shape):
    paths = file("p.json", {"b2": "Clear."}), file("r.json", SHAPES[shape])
    with pytest.raises(ValueError, match=r"splits: train, valid\. Choose one with --split"):
        read_pairs(*paths)
    with pytest.raises(ValueError, match=r"no split 'dev'. Its splits: train, valid"):
        read_pairs(*paths, split="dev")
    assert read_pairs(*paths, split="Valid").references == ["Edema."]
    assert read_systems(paths[:1], paths[1], split="valid")["p"].references == ["Edema."]


def test_test_is_the_default_and_only_that_gets_a_warning(file, recwarn):
    path = file("r.json", {"train": [TRAIN], "test": [VALID], "external": [TRAIN]})
    assert read_reports(path, split="external").texts == ["Goiter."]
    assert not recwarn
    with pytest.warns(FileWarning, match=r"train, test, external. Reading 'test'.*--split"):
        assert read_reports(path).texts == ["Edema."]


def test_a_column_or_a_sheet_is_a_split(file, tmp_path):
    path = file("r.csv", "report,Split\nGoiter.,train\nEdema.,valid\n")
    assert (read_reports(path, split="valid").texts, len(read_reports(path))) == (["Edema."], 2)
    with pd.ExcelWriter(book := tmp_path / "r.xlsx") as writer:
        for name, row in (("train", TRAIN), ("valid", VALID)):
            pd.DataFrame([row]).to_excel(writer, sheet_name=name, index=False)
    assert read_reports(book, split="valid").texts == ["Edema."]
    with pytest.warns(FileWarning, match=r"Reading 'train'.*--split"):
        read_reports(book)


def test_a_split_that_no_file_has_is_not_ignored(file):
    with pytest.raises(ValueError, match=r"no split 'test' in .*a.csv"):
        read_pairs(file("a.csv", "pred,gt\nA.,B.\n"), split="test")


def test_ids_that_start_like_a_split_are_ids(file):
    path = file("r.json", {"train_1_a": ["Goiter."], "valid_2_a": ["Edema."]})
    assert read_reports(path).ids == ["train_1_a", "valid_2_a"]

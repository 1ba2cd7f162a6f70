import json

import pytest

from tests.support.ran_commands import RAN, run


def label_file(*positives, names=RAN.names):
    lines = [[n, *(int(name in own) for name in names)] for n, own in enumerate(positives, 1)]
    return "\n".join(",".join(map(str, line)) for line in [["study_id", *names], *lines])


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def scored(left, right, *flags):
        (tmp_path / "a.csv").write_text(left)
        (tmp_path / "b.csv").write_text(right)
        return run("score", "a.csv", "b.csv", "--config", "ran", *flags).stdout

    return scored


OURS, THEIRS = label_file(["Edema"], ["Edema"]), label_file(["Edema"], ["emphysema"])


def test_the_table_has_a_row_a_label_and_the_averages(score):
    lines = [" ".join(line.split()) for line in score(OURS, THEIRS).splitlines()]
    assert "Edema 0.500 1.000 0.667 1" in lines and "Fracture n/a n/a n/a 0" in lines
    assert "total (macro-F1) 0.333" in lines and "CheXpert 5, macro-F1 0.667" in lines


def test_the_authors_convention_and_rows_of_output(score, tmp_path):
    result = json.loads(score(OURS, THEIRS, "--zero-division", 0, "--json", "-o", "rows.json"))
    assert result["total"] == pytest.approx(2 / 3 / 21) and "division:0" in result["signature"]
    assert json.loads((tmp_path / "rows.json").read_text())[1] == {
        "id": "2",
        "prediction_labels": ["Edema"],
        "reference_labels": ["emphysema"],
        "flags": [],
    }


def test_other_labels_than_the_21_are_announced_and_signed(score):
    own = label_file(["Edema"], ["Hernia"], names=["Edema", "Hernia"])
    with pytest.warns(UserWarning, match="1 of Ran Score's 21 labels, and add Hernia"):
        result = json.loads(score(own, own, "--json"))
    assert result["sub_scores"] == {"Edema": 1, "Hernia": 1} and "labels:" in result["signature"]
    assert result["chexpert_5_macro_f1"] is None


@pytest.mark.parametrize(
    ("right", "flags", "message"),
    [
        ("study_id,report\n1,Clear.\n2,Clear.", (), "needs a label file too"),
        (label_file([], [], names=RAN.names[:-1]), (), "b.csv lacks .* pulmonary vascular"),
        (label_file([]), (), "missing from b.csv"),
        (THEIRS.replace("\n1,0", "\n1,-1"), (), "b.csv, id 1: Atelectasis is neither"),
        (THEIRS.replace(",0", ","), (), "Every row has an empty label"),
        (THEIRS, ("--uncertain", "negative"), "do not apply"),
        (THEIRS, ("--html", "page.html"), "do not apply"),
    ],
)
def test_mistakes_are_explained(score, right, flags, message):
    with pytest.raises(ValueError, match=message):
        score(OURS, right, *flags)


def test_files_with_only_the_five_chexpert_labels_give_their_averages(score):
    five = label_file(["Edema"], names=RAN.subsets["chexpert_5"].labels)
    with pytest.warns(UserWarning, match="hold 5 of"):
        result = json.loads(score(five, five, "--json"))
    assert (result["chexpert_5_macro_f1"], result["chexpert_14_macro_f1"]) == (1, None)
    assert "crg" not in result

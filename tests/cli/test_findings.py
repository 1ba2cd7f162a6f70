import csv
import shutil
from pathlib import Path

import pytest

from refine_metric.files import read_table
from tests.support.ran_commands import run


@pytest.fixture(autouse=True)
def reports(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("reports.csv").write_text(
        "id,report\n=a,Small left pleural effusion. No pneumothorax.\nb,\nc,An 8 mm lung nodule.\n"
    )


def test_each_finding_is_a_row_with_its_reports_id():
    run("findings", "reports.csv", "--output", "found.parquet")
    effusion, denied, nodule = read_table("found.parquet")
    assert (effusion["id"], effusion["side"], effusion["size_mm"]) == ("=a", "left", None)
    assert (denied["id"], denied["certainty"]) == ("=a", "absent")
    assert "pneumothorax" in denied["text"]
    assert (nodule["id"], nodule["size_mm"]) == ("c", 8)


def test_stdout_is_csv_that_can_leave_out_the_text():
    first, *_ = csv.DictReader(run("findings", "reports.csv", "--no-text").stdout.splitlines())
    assert (first["id"], first["name"], "text" in first) == ("'=a", "pleural effusion", False)


def test_a_column_with_no_text_is_refused():
    Path("blank.csv").write_text("id,report,notes\na,,Small effusion.\nb, ,Clear lungs.\n")
    with pytest.raises(ValueError, match=r"Every report in blank\.csv is empty"):
        run("findings", "blank.csv")


def test_the_input_is_not_overwritten_and_a_pair_model_is_refused():
    with pytest.raises(ValueError, match="overwrite"):
        run("findings", "reports.csv", "-o", "reports.csv")
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "pair_v1", ".", dirs_exist_ok=True)
    with pytest.raises(ValueError, match="reads no findings"):
        run("findings", "reports.csv", "--model", "model")

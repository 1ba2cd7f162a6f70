import json

import pytest

from benchmarks import gaming
from tests.support.sample_rows import NORMAL, PNEUMOTHORAX


@pytest.fixture
def files(tmp_path):
    (tmp_path / "systems").mkdir()
    for name, content in {
        "references": {"a": [NORMAL], "b": [PNEUMOTHORAX]},
        "systems/careful": {"b": [PNEUMOTHORAX], "a": [NORMAL]},
        "systems/blind": {"a": [NORMAL], "b": [NORMAL]},
    }.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    return [str(tmp_path / "references.json"), str(tmp_path / "systems")]


def test_the_table_sets_each_strategy_beside_honest_reports(files, capsys):
    gaming.main(files)
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| ")]
    header, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    table = {tuple(row[:2]): [float(cell) for cell in row[2:]] for row in rows}
    assert header[2:] == ["All (2)", "Normal (1)", "Abnormal (1)"]
    assert {strategy for strategy, _ in table} == {"honest", *gaming.GAMING["strategies"]}
    assert table["honest", "careful"] == table["repeated three times", "careful"] == [1, 1, 1]
    assert table["silence", ""] == [-1, -1, -1]
    _, on_normal, on_abnormal = table["honest", "blind"]
    assert on_normal == 1 > on_abnormal
    assert table["listing everything", ""][0] < 1


def test_an_unknown_base_lists_the_systems(files, capsys):
    with pytest.raises(SystemExit):
        gaming.main([*files, "--base", "other"])
    assert "blind, careful" in capsys.readouterr().err

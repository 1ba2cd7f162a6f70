import json
import runpy
import sys
from pathlib import Path

from tests.support.ran_commands import RAN

SCRIPT = str(Path(__file__).parents[2] / "benchmarks/ran_labels.py")
COLUMNS = ("Atelectasis", "Cardiomegaly", "Effusion", "Pneumonia", "Pneumothorax")


def test_it_prints_every_label_against_its_codes(tmp_path, monkeypatch, capsys):
    def row(findings, code, labels):
        return {"findings": findings, "impression": None, "mesh": [code], "labels": labels}

    nothing = dict.fromkeys(COLUMNS, 0)
    rows = [
        row("Large left pleural effusion.", "Pleural Effusion/left", nothing | {"Effusion": 1}),
        row("The lungs are clear.", "Calcinosis/abdomen", nothing),
        row("The lungs are clear.", "No Indexing", None),
        row("Beyond the limit.", "Pneumothorax", nothing | {"Pneumothorax": 1}),
    ]
    (path := tmp_path / "reports.jsonl").write_text("\n".join(map(json.dumps, rows)))
    monkeypatch.setattr(sys, "argv", [SCRIPT, str(path), "--limit", "3"])
    runpy.run_path(SCRIPT, run_name="__main__")
    printed = capsys.readouterr().out
    assert all(f"| {label} |" in printed for label in RAN.names)
    assert "| Pleural Effusion | 1 | 1.00 | 1.00 | 1.00 [1.00, 1.00] |" in printed
    assert "| No Finding | 1 |" in printed and "| Pneumothorax | 0 |" in printed
    assert printed.count("| Pneumothorax |") == 2  # under each policy for hedges
    assert "No outside check" in printed

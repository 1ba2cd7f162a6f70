import json
import sys

from benchmarks import ctrate


def test_it_prints_each_label_the_scope_and_the_sentences_of_mistakes(
    tmp_path, monkeypatch, capsys
):
    reports = {
        "right": ("There is a large hiatal hernia.", 1),
        "false": ("The heart is normal in size. There is a small hiatal hernia.", 0),
        "missed": ("The lungs are clear. There is no hiatal hernia.", 1),
        "foreign": ("Stir the soup slowly, and add the salt before serving.", 0),
    }
    nothing = dict.fromkeys(ctrate.CTRATE.names, 0)
    rows = [
        {"id": name, "text": text, "labels": nothing | {"Hiatal hernia": positive}}
        for name, (text, positive) in reports.items()
    ]
    (path := tmp_path / "reports.jsonl").write_text("\n".join(map(json.dumps, rows)))
    monkeypatch.setattr(sys, "argv", ["", str(path), "--mistakes", "hiatal hernia"])
    ctrate.main()
    printed = capsys.readouterr().out
    assert "| Hiatal hernia | 2 | 0.50 | 0.50 | 0.50 [" in printed
    assert "In scope: 75.0%" in printed
    assert "false positive, false:\n    There is a small hiatal hernia" in printed
    assert "false negative, missed:\n    There is no hiatal hernia" in printed
    assert "lungs are clear" not in printed

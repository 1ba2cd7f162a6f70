"""A small private reference set, files of predictions for it, and entries made to order."""

import socket
from datetime import UTC, datetime

from refine_metric.analysis.intervals import Estimate
from refine_metric.files import write_rows
from refine_metric.leaderboard.entry import Entry
from refine_metric.leaderboard.references import ReferenceSet

SECRET = "quillwort"  # in every reference, and in nothing else
_FINDINGS = ("Large left pneumothorax.", "Moderate right pleural effusion.", "Severe cardiomegaly.")
IDS = [f"acc{number:03}" for number in range(15)]
RIGHT = [_FINDINGS[number % 3] for number in range(15)]
SILENT = ["The lungs are clear."] * 15
TEXTS = [f"{finding} Discussed with the {SECRET} ward." for finding in RIGHT]
REFERENCES = ReferenceSet(IDS, [[text] for text in TEXTS], "study_id")


def save(path, texts=RIGHT, ids=IDS, column="prediction"):
    write_rows(path, [{"study_id": i, column: text} for i, text in zip(ids, texts, strict=False)])
    return path


def entry(name, total=0.5, signature="refine|one", reference_set="set"):
    figure = Estimate(total, total - 0.1, total + 0.1)
    sub_scores = {"matched": figure, "absent": Estimate(None)}
    when = datetime(2026, 1, 2, tzinfo=UTC)
    return Entry(name, signature, reference_set, figure, sub_scores, {"out_of_scope": 1}, when)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]

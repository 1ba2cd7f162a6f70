"""A file's score before it is published, with what its author should check first."""

from collections.abc import Iterator
from dataclasses import dataclass

from refine_metric.leaderboard.entry import Entry
from refine_metric.leaderboard.submission import Reading

_FLAGS = {
    "empty_prediction": "The prediction is empty in {rows}, so it omits every finding there.",
    "out_of_scope": (
        "The prediction or the reference does not read as an English radiology report in {rows}, "
        "so the score means little there."
    ),
    "truncated": "The reports were cut to fit the model in {rows}.",
}


@dataclass(frozen=True)
class Preview:
    """It holds no report, so it can wait for an answer after the file is deleted."""

    entry: Entry  # with no name yet
    reading: Reading
    warnings: tuple[str, ...]  # the reader's, and then ``doubts``


def doubts(entry: Entry, shuffled: Entry, rows: int) -> Iterator[str]:
    """What the score of ``entry``, on so many ``rows``, says may be wrong with its file.

    ``shuffled`` is the baseline that gives each study another study's reference.
    """
    for flag, count in entry.flags.items():
        wording = _FLAGS.get(flag, f"The flag {flag} is set in {{rows}}.")
        yield wording.format(rows=f"{count:,} of the {rows:,} rows")
    total, chance = entry.total.value, shuffled.total.high
    if total is not None and chance is not None and total <= chance:
        yield (
            "This score is no better than shuffled references can get. Check that the right "
            "column was read, and that each prediction is with its own study."
        )

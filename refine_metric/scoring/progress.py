"""A corpus that is scored in parts, and its progress bar."""

from collections.abc import Iterator, Sequence

from tqdm.auto import tqdm

from refine_metric.scoring.rows import Row

ROWS_AT_ONCE = 512
_CHARACTERS_AT_ONCE = 400_000  # under half of what the finding model remembers of whole reports
_QUIET_SECONDS = 3


def progress_bar(rows: int, wanted: bool | None) -> tqdm:
    """With ``wanted=None``, it shows only for work of several parts that takes a while."""
    hidden = rows <= ROWS_AT_ONCE if wanted is None else not wanted
    delay = 0 if wanted else _QUIET_SECONDS
    return tqdm(total=rows, unit="report", delay=delay, disable=hidden, leave=False)


def remembered_parts(rows: Sequence[Row], progress: bool | None) -> Iterator[Sequence[Row]]:
    """``rows`` in parts so small that a model still remembers a part's reports when it ends."""
    with progress_bar(len(rows), progress) as bar:
        start = characters = 0
        for end, row in enumerate(rows, 1):
            characters += len(row.prediction) + sum(map(len, row.references))
            if characters >= _CHARACTERS_AT_ONCE or end in (start + ROWS_AT_ONCE, len(rows)):
                yield rows[start:end]
                bar.update(end - start)
                start, characters = end, 0

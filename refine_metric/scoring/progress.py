"""The progress bar of a corpus that is scored in parts."""

from tqdm.auto import tqdm

ROWS_AT_ONCE = 512
_QUIET_SECONDS = 3


def progress_bar(rows: int, wanted: bool | None) -> tqdm:
    """With ``wanted=None``, it shows only for work of several parts that takes a while."""
    hidden = rows <= ROWS_AT_ONCE if wanted is None else not wanted
    delay = 0 if wanted else _QUIET_SECONDS
    return tqdm(total=rows, unit="report", delay=delay, disable=hidden, leave=False)

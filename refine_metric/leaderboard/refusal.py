"""What a visitor may be told."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES_AN_OPTION = re.compile(r"(?<!\S)--[a-z]|\w=True\b")
_IN_PLACE_OF = {
    "--encoding": "Save it as UTF-8.",
    "--no-quotes": "Quotation marks are never in doubt in JSONL, Parquet or xlsx.",
    "--prediction-column": "To choose a column, name it prediction.",
    "--split": "To choose, upload a file that holds only the rows to score.",
}


class RefusalError(ValueError):
    """Its message is written for visitors. No other error's message reaches the page."""


def for_visitors(message: str) -> str:
    """The reader's ``message`` with what a visitor can do, in place of advice to pass a flag."""
    sentences = re.split(r"(?<=[.?])\s+", message)
    kept = [one for one in sentences if not _NAMES_AN_OPTION.search(one)]
    advice = [text for flag, text in _IN_PLACE_OF.items() if flag in message]
    return " ".join([*kept, *advice])


@contextmanager
def refusing_long_pairs() -> Iterator[None]:
    """Of a scorer's errors, only a ``pair`` model's context is the visitor's to mend."""
    try:
        yield
    except ValueError as error:
        if "truncate=True" not in str(error):
            raise
        raise RefusalError("A prediction and its reference are too long for this model.") from None

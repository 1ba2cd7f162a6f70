"""What a visitor may be told."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES_AN_OPTION = re.compile(r"(?<!\S)--[a-z]|\w=True\b")


class RefusalError(ValueError):
    """Its message is written for visitors. No other error's message reaches the page."""


def without_options(message: str) -> str:
    """Drop the sentences that advise a flag, since a visitor has no command line."""
    sentences = re.split(r"(?<=\.)\s+", message)
    return " ".join(one for one in sentences if not _NAMES_AN_OPTION.search(one))


@contextmanager
def refusing_long_pairs() -> Iterator[None]:
    """Of a scorer's errors, only a ``pair`` model's context is the visitor's to mend."""
    try:
        yield
    except ValueError as error:
        if "truncate=True" not in str(error):
            raise
        raise RefusalError("A prediction and its reference are too long for this model.") from None

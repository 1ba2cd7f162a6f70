"""What a user can say about how files are read, where a file does not tell."""

from typing import TypedDict


class FileOptions(TypedDict, total=False):
    """The keywords that every reading function passes on to ``read_table``."""

    encoding: str | None
    split: str | None
    quotes: bool | None

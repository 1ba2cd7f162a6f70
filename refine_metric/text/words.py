"""A sentence as the reader sees it: case-folded words, without spacing or Markdown."""

import re

# A number with its decimals, a run of letters, or one punctuation mark that is not decoration.
_WORD = re.compile(
    r"\d+(?:\.\d+)?|[^\W\d_]+|[^\w\s*#`|~\"\\\u2022\u200b-\u200f\ufeff\ud800-\udfff]"
)


def words_of(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]


def word_spans(text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
    """Where each of ``words_of(text[start:end])`` lies in ``text``."""
    return [word.span() for word in _WORD.finditer(text, start, len(text) if end is None else end)]


def words_extent(text: str, start: int, end: int) -> tuple[list[str], int, int]:
    """``words_of(text[start:end])``, with the first's start and the last's end in ``text``."""
    found = _WORD.findall(text, start, end)
    if not found:
        return [], start, start
    first, last = text.index(found[0], start, end), text.rindex(found[-1], start, end)
    return list(map(str.casefold, found)), first, last + len(found[-1])


def sentence_words(text: str) -> tuple[str, ...]:
    """A whole sentence's words, as the splitter would give them."""
    return tuple(words_of(text.rstrip(" .!")))

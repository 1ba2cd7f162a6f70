"""A sentence as the reader sees it: case-folded words, in one spelling, without decoration."""

import re

from refine_metric.text.spelling import respell
from refine_metric.text.traced import Span, Traced

Words = tuple[str, ...]

MAX_WORDS = 72  # longer sentences are read in pieces
CLAUSE_ENDS = frozenset(";,")

# A number with its decimals, a run of letters, or one punctuation mark that is not decoration.
WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|[^\w\s*#`|~\"\\\u2022\x00-\x1f\ud800-\udfff]")
# The same words in lower-case ASCII, found in half the time.
_MARKS = "".join(c for c in map(chr, range(128)) if WORD.match(c) and not c.isalnum())
_ASCII_WORD = re.compile(rf" ?+([a-z]++|[0-9]++(?:\.[0-9]++)?+|[{re.escape(_MARKS)}])")


def find_words(lower: str) -> list[str]:
    """The words of lower-case text, as it is spelled."""
    return (_ASCII_WORD if lower.isascii() else WORD).findall(lower)


def words_of(text: str) -> list[str]:
    """The words of any text. "L4-L5" has five, and "4th" has two."""
    return [word.casefold() for word in WORD.findall(respell(Traced.of(text)).text)]


def word_spans(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """Where each of ``words_of(text[start:end])`` lies in ``text``."""
    traced = respell(Traced.of(text).cut(start, len(text) if end is None else end))
    return [traced.origin(*word.span()) for word in WORD.finditer(traced.text)]


def sentence_words(text: str) -> Words:
    """A whole sentence's words, as the splitter would give them."""
    return tuple(words_of(text.rstrip(" .!")))

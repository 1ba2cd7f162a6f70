"""The words of statements that were met before, in memory only."""

from refine_metric.text.prose import is_filler, is_plain, opening
from refine_metric.text.words import CLAUSE_ENDS, MAX_WORDS, Words, find_words

_MOST = 20_000  # about 1 kB each, much of it shared with the reader's cache
_LONGEST = 600  # characters

# Its words, their start and end in it, the section that it opens, and whether it is plain prose.
Known = tuple[Words, int, int, str, bool]


class KnownStatements(dict[str, Known]):
    """By their lower-case text. One that is not ASCII, or must be trimmed or cut, has no words."""

    def __missing__(self, statement: str) -> Known:
        if len(statement) > _LONGEST or not statement.isascii():
            return (), 0, 0, "", False
        if len(self) >= _MOST:
            self.clear()  # cheaper than keeping an order, and the common ones are soon back
        section, start = opening(statement)
        rest = statement[start:]
        words = tuple(find_words(rest))
        if rest[:1].isalpha() and len(words) <= MAX_WORDS and words[-1] not in CLAUSE_ENDS:
            end = statement.rindex(words[-1]) + len(words[-1])
            known = words, start, end, section, is_plain(rest, words)
        else:
            known = (), 0, 0, section, is_filler(statement, start)
        self[statement] = known
        return known

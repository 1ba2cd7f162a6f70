"""Widening each finding's name to its clause, which is what an explanation points at."""

from collections.abc import Sequence
from itertools import pairwise

_SEPARATORS = (
    frozenset(";"),
    frozenset(("but", "and", "or", "versus")),
    frozenset(","),
    frozenset(("with",)),
)
_TRIMMED = frozenset().union(*_SEPARATORS)


def clauses_around(words: Sequence[str], names: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """For word ranges in order, ranges that hold them and share the sentence out between them."""
    if len(names) == 1 and words[0] not in _TRIMMED and words[-1] not in _TRIMMED:
        return [(0, len(words))]
    cuts = [0]
    for (_, end), (start, _) in pairwise(names):
        cuts.append(_cut(words, end, start))
    clauses = []
    for (first, last), (start, end) in zip(pairwise([*cuts, len(words)]), names, strict=False):
        while first < start and words[first] in _TRIMMED:
            first += 1
        while last > end and words[last - 1] in _TRIMMED:
            last -= 1
        clauses.append((first, last))
    return clauses


def _cut(words: Sequence[str], start: int, end: int) -> int:
    """The last of the strongest separators in that range, or else its start."""
    for kind in _SEPARATORS:
        for n in range(end - 1, start - 1, -1):
            if words[n] in kind:
                return n
    return start

"""Text that can be rewritten and still say where each of its characters came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple

Span = tuple[int, int]
Edit = tuple[int, int, str]  # a range, and the text that replaces it


class _Rewrite(NamedTuple):
    """Where each part begins. The even parts were kept, and the odd ones replaced."""

    new: list[int]
    old: list[int]


class Traced(NamedTuple):
    text: str
    rewrites: tuple[_Rewrite, ...] = ()  # that made it from the original, the latest first

    @classmethod
    def of(cls, original: str) -> "Traced":
        return cls(original)

    def origin(self, start: int, end: int) -> Span:
        """Where ``text[start:end]``, which is not empty, lies in the original."""
        for new, old in self.rewrites:
            first, last = bisect_right(new, start) - 1, bisect_right(new, end - 1) - 1
            start = old[first] if first % 2 else old[first] + start - new[first]
            end = old[last + 1] if last % 2 else old[last] + end - new[last]
        return start, end

    def shift(self, start: int, end: int) -> int | None:
        """How much later ``text[start:end]`` lies in the original. None if it was rewritten."""
        shift = 0
        for new, old in self.rewrites:
            part = bisect_right(new, start + shift) - 1
            if part % 2 or (part + 1 < len(new) and end + shift > new[part + 1]):
                return None
            shift += old[part] - new[part]
        return shift

    def cut(self, start: int, end: int) -> "Traced":
        return Traced(self.text[start:end], (_Rewrite([0], [start]), *self.rewrites))

    def edit(self, edits: Iterable[Edit]) -> "Traced":
        """Replace ranges, which are in order, not empty, and do not overlap."""
        parts: list[str] = []
        new, old = [0], [0]
        for start, end, replacement in edits:
            parts += self.text[old[-1] : start], replacement
            at = new[-1] + start - old[-1]
            new += at, at + len(replacement)
            old += start, end
        if not parts:
            return self
        return Traced("".join(parts) + self.text[old[-1] :], (_Rewrite(new, old), *self.rewrites))

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Traced":
        """As ``re.sub``, for a pattern that cannot match nothing. ``new`` is no template."""
        if not (first := pattern.search(self.text)):
            return self
        return self.edit(
            (*match.span(), replacement)
            for match in pattern.finditer(self.text, first.start())
            if (replacement := new if isinstance(new, str) else new(match)) != match[0]
        )

"""Text that can be rewritten and still say where each of its characters came from."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

Span = tuple[int, int]
Edit = tuple[int, int, str]  # a range, and the text that replaces it


@dataclass(frozen=True, slots=True)
class Traced:
    """``text[n]`` came from ``original[starts[n]:ends[n]]``."""

    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    @classmethod
    def of(cls, original: str) -> "Traced":
        return cls(original, range(len(original)), range(1, len(original) + 1))

    def origin(self, start: int, end: int) -> Span:
        """Where ``text[start:end]``, which is not empty, lies in the original."""
        return self.starts[start], self.ends[end - 1]

    def cut(self, start: int, end: int) -> "Traced":
        return Traced(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def edit(self, edits: Iterable[Edit]) -> "Traced":
        """Replace ranges, which are in order, not empty, and do not overlap."""
        parts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        at = 0
        for start, end, new in edits:
            parts += self.text[at:start], new
            starts += self.starts[at:start]
            starts += [self.starts[start]] * len(new)
            ends += self.ends[at:start]
            ends += [self.ends[end - 1]] * len(new)
            at = end
        if not parts:
            return self
        starts += self.starts[at:]
        ends += self.ends[at:]
        return Traced("".join(parts) + self.text[at:], starts, ends)

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> "Traced":
        """As ``re.sub``, for a pattern that cannot match nothing. ``new`` is no template."""
        return self.edit(
            (*match.span(), replacement)
            for match in pattern.finditer(self.text)
            if (replacement := new if isinstance(new, str) else new(match)) != match[0]
        )

"""The sentences read so far, in memory only."""

from cachetools import LRUCache

from refine_metric.models.finding.read.reading import Reading
from refine_metric.text.sentences import Words

CACHED_SENTENCES = 40_000  # about 3 kB each
_REFERENCE_SHARE = 0.75


class SentenceCache:
    """Drops the least recently used, but never a reference's sentence for a prediction's.

    A training run meets a reference once an epoch, with a flood of new predictions in between.
    """

    def __init__(self, size: int = CACHED_SENTENCES) -> None:
        self._size = size
        self._references: LRUCache[Words, Reading] = LRUCache(int(size * _REFERENCE_SHARE))
        self._others: LRUCache[Words, Reading] = LRUCache(size)

    def __len__(self) -> int:
        return len(self._references) + len(self._others)

    def get(self, words: Words) -> Reading | None:
        return self._references.get(words) or self._others.get(words)

    def add(self, words: Words, reading: Reading, *, reference: bool = False) -> None:
        if reference or words in self._references:
            self._others.pop(words, None)
            self._references[words] = reading
        else:
            self._others[words] = reading
        if len(self) > self._size:
            self._others.popitem()

    def clear(self) -> None:
        self._references.clear()
        self._others.clear()

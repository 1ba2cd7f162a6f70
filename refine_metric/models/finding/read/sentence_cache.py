"""The sentences read so far, in memory only."""

from collections import OrderedDict

from refine_metric.models.finding.read.reading import Reading
from refine_metric.text.sentences import Words

CACHED_SENTENCES = 40_000  # about 3 kB each
_REFERENCE_SHARE = 0.75


class SentenceCache:
    """Drops the least recently used, but never a reference's sentence for a prediction's.

    A training run meets a reference once an epoch, with a flood of new predictions in between.
    """

    def __init__(self, size: int = CACHED_SENTENCES) -> None:
        self._size, self._most_references = size, int(size * _REFERENCE_SHARE)
        # The oldest come first. Every sentence passes here, and cachetools is five times as slow.
        self._references: OrderedDict[Words, Reading] = OrderedDict()
        self._others: OrderedDict[Words, Reading] = OrderedDict()

    def __len__(self) -> int:
        return len(self._references) + len(self._others)

    def get(self, words: Words) -> Reading | None:
        if reading := self._references.get(words):
            self._references.move_to_end(words)
        elif reading := self._others.get(words):
            self._others.move_to_end(words)
        return reading

    def add(self, words: Words, reading: Reading, *, reference: bool = False) -> None:
        references, others = self._references, self._others
        if words in references:
            references[words] = reading
            references.move_to_end(words)
        elif reference:
            others.pop(words, None)
            references[words] = reading
            if len(references) > self._most_references:
                references.popitem(last=False)
        else:
            others[words] = reading
            others.move_to_end(words)
        if len(references) + len(others) > self._size:
            others.popitem(last=False)

    def clear(self) -> None:
        self._references.clear()
        self._others.clear()

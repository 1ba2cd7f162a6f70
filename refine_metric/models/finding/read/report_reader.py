"""From texts to reports, remembering the recent ones."""

from collections.abc import Iterable

from cachetools import LRUCache

from refine_metric.models.finding.read.reader import Reader
from refine_metric.models.finding.read.report import Report
from refine_metric.text.sentences import KnownStatements, split_sentences

_CACHED_CHARACTERS = 1_000_000  # of whole reports, to spare splitting and merging them again


def _size(report: Report) -> int:
    return min(len(report.text) + 100, _CACHED_CHARACTERS)  # the shortest takes memory too


class ReportReader:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._cache: LRUCache[str, Report] = LRUCache(_CACHED_CHARACTERS, _size)
        self._statements = KnownStatements()

    def read(self, texts: Iterable[str]) -> dict[str, Report]:
        wanted = dict.fromkeys(texts)
        reports = {text: self._cache[text] for text in wanted if text in self._cache}
        split = {
            text: split_sentences(text, self._statements) for text in wanted if text not in reports
        }
        every = [sentence for sentences in split.values() for sentence in sentences]
        schema = self._reader.schema
        headed = schema.concepts.reads_sites  # a heading says nothing else
        titles = [s.heading for s in every if s.heading] if headed else []
        readings = self._reader.read(
            [s.words for s in every] + titles,
            {s.words for s in every if s.section == "history"},
        )
        for text, sentences in split.items():
            read = [(sentence, readings[sentence.words]) for sentence in sentences]
            headings = (
                {s.heading: readings[s.heading] for s in sentences if s.heading} if titles else {}
            )
            reports[text] = self._cache[text] = Report(text, read, schema, headings)
        return {text: reports[text] for text in wanted}

    def keep(self, references: Iterable[Report]) -> None:
        """Have their sentences outlast those of predictions."""
        readings = {s.words: reading for report in references for s, reading in report.sentences}
        for words, reading in readings.items():
            self._reader.cache.add(words, reading, reference=True)

    def forget(self) -> None:
        self._cache.clear()
        self._statements.clear()
        self._reader.forget()

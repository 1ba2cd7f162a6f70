"""The leaderboard itself, with no web page: submissions in, rankings out."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from refine_metric.analysis.baselines import baseline_predictions
from refine_metric.analysis.intervals import Resampling, warn_if_few
from refine_metric.analysis.tally import Tally
from refine_metric.leaderboard.entry import Entry, checked_name, entry_key
from refine_metric.leaderboard.references import ReferenceSet
from refine_metric.leaderboard.refusal import RefusalError, refusing_long_pairs
from refine_metric.leaderboard.store import Store
from refine_metric.leaderboard.submission import MEGABYTE, read_submission
from refine_metric.scorer import Scorer, warn_out_of_scope
from refine_metric.scoring.rows import Row, as_rows

RESAMPLING = Resampling()

Ranking = list[tuple[int, Entry]]  # best first; equal totals share a rank


@dataclass(frozen=True)
class Standings:
    ranking: Ranking
    other_signatures: dict[str, Ranking]  # on the same references, each ranked by itself
    other_references: int  # only counted: they may be another board's business


class Board:
    """``demo_systems`` and the baselines are scored now, and kept in memory only."""

    def __init__(
        self,
        scorer: Scorer,
        references: ReferenceSet,
        store: Store,
        demo_systems: Mapping[str, Sequence[str]] | None = None,
        upload_limit: int = 10 * MEGABYTE,
    ) -> None:
        self.scorer, self.references, self.upload_limit = scorer, references, upload_limit
        self.signature, self._store = scorer.signature, store
        rows = self._rows([""] * len(references))
        self.scored = sum(bool(row.references) for row in rows)
        if not self.scored:
            raise ValueError("Every reference is empty. Check the file, and --reference-column.")
        warn_if_few(self.scored)
        self.baselines = [
            self._entry(name.replace("_", " "), texts)
            for name, texts in baseline_predictions(rows, RESAMPLING.seed).items()
        ]
        warn_out_of_scope(self.baselines[0].flags.get("out_of_scope", 0), len(rows))
        self.demo_entries = [self._entry(*system) for system in (demo_systems or {}).items()]

    def submit(self, typed_name: str, path: Path) -> tuple[Entry, bool]:
        """Score and keep a file of predictions. Also says whether it was joined by id."""
        name = checked_name(typed_name)
        taken = RefusalError(f"The name \u201c{name}\u201d is taken. Choose another.")
        key = entry_key(name, self.signature, self.references.fingerprint)
        if any(e.key == key for e in (*self.baselines, *self.demo_entries, *self._store.entries())):
            raise taken
        submission = read_submission(path, self.references, self.upload_limit)
        with refusing_long_pairs():
            entry = self._entry(name, submission.predictions)
        entry = replace(entry, submitted=datetime.now(UTC).replace(microsecond=0))
        try:
            self._store.add(entry)
        except FileExistsError:  # someone else was quicker
            raise taken from None
        return entry, submission.by_id

    def standings(self) -> Standings:
        stored = self._store.entries()
        ours = [entry for entry in stored if entry.reference_set == self.references.fingerprint]
        groups = {self.signature: list(self.demo_entries)}
        for entry in ours:
            groups.setdefault(entry.signature, []).append(entry)
        rankings = {signature: ranked(entries) for signature, entries in groups.items()}
        return Standings(rankings.pop(self.signature), rankings, len(stored) - len(ours))

    def _rows(self, predictions: Sequence[str]) -> list[Row]:
        skip = self.scorer.options.skip_empty_references
        return as_rows(predictions, self.references.texts, skip_empty_references=skip, first=1)

    def _entry(self, name: str, predictions: Sequence[str]) -> Entry:
        result = self.scorer.score_with_progress(self._rows(predictions))
        figures = Tally.of(result, self.scorer.scoring).estimates(None, RESAMPLING)
        total = figures.pop("total")
        flags = Counter(flag for row in result.flags for flag in row if flag != "empty_reference")
        return Entry(name, self.signature, self.references.fingerprint, total, figures, dict(flags))


def ranked(entries: Iterable[Entry]) -> Ranking:
    def loss(entry: Entry) -> float:
        # Rounded, because the same predictions in another batch differ in their last bits.
        return math.inf if entry.total.value is None else -round(entry.total.value, 6)

    ordered = sorted(
        entries, key=lambda e: (loss(e), e.submitted.timestamp() if e.submitted else 0)
    )
    first_place: dict[float, int] = {}
    return [(first_place.setdefault(loss(e), place), e) for place, e in enumerate(ordered, 1)]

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
from refine_metric.files.file_warnings import warn
from refine_metric.leaderboard.entry import Entry, checked_name, entry_key
from refine_metric.leaderboard.preview import Preview, doubts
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
    """Scores submissions against one set of references, and ranks them.

    The demo systems and the baselines are scored now, and kept in memory only.

    Args:
        scorer: scores every submission.
        references: the reports that submissions are scored against.
        store: keeps the entries.
        demo_systems: each demo system's predictions, in the references' order.
        upload_limit: the largest submission, in bytes.
    """

    def __init__(
        self,
        scorer: Scorer,
        references: ReferenceSet,
        store: Store,
        demo_systems: Mapping[str, Sequence[str]] | None = None,
        upload_limit: int = 10 * MEGABYTE,
    ) -> None:
        self.scorer, self.references, self.upload_limit = scorer, references, upload_limit
        self.signature, self.store = scorer.signature, store
        rows = self._rows([""] * len(references))
        self.scored = sum(bool(row.references) for row in rows)
        if not self.scored:
            raise ValueError("Every reference is empty. Check the file, and --reference-column.")
        warn_if_few(self.scored)
        baselines = {
            name: self._entry(name.replace("_", " "), texts)
            for name, texts in baseline_predictions(rows, RESAMPLING.seed).items()
        }
        self.baselines, self._shuffled = list(baselines.values()), baselines["shuffled_references"]
        warn_out_of_scope(self.baselines[0].flags.get("out_of_scope", 0), len(rows))
        self.demo_entries = [self._entry(*system) for system in (demo_systems or {}).items()]
        # The page shows the difference, so that nobody probes the references unseen.
        self.files_scored = self.files_published = 0

    def free_name(self, typed_name: str) -> str:
        """``typed_name`` as it would be shown. One that is taken, or is no name, is refused."""
        name = checked_name(typed_name)
        key = entry_key(name, self.signature, self.references.fingerprint)
        if any(e.key == key for e in (*self.baselines, *self.demo_entries, *self.store.entries())):
            raise _taken(name)
        return name

    def preview(self, path: Path) -> Preview:
        """Score the file of predictions at ``path``, and store nothing."""
        submission = read_submission(path, self.references, self.upload_limit)
        with refusing_long_pairs():
            entry = self._entry("", submission.predictions)
        self.files_scored += 1
        found = (*submission.reading.warnings, *doubts(entry, self._shuffled, self.scored))
        return Preview(entry, submission.reading, found)

    def rank_of(self, preview: Preview) -> int:
        """The rank that ``preview`` would have if it were published now."""
        return 1 + sum(_loss(e) < _loss(preview.entry) for _, e in self.standings().ranking)

    def publish(self, typed_name: str, preview: Preview) -> Entry:
        """Store ``preview`` under ``typed_name``. A store that fails raises ``OSError``."""
        now = datetime.now(UTC).replace(microsecond=0)
        entry = replace(preview.entry, name=checked_name(typed_name), submitted=now)
        try:
            self.free_name(entry.name)
            self.store.add(entry)
        except (RefusalError, FileExistsError):
            # An earlier try may have been stored, though the store's answer never came.
            if not any(replace(e, submitted=now) == entry for e in self.store.entries()):
                raise _taken(entry.name) from None
        self.files_published += 1
        return entry

    def submit(self, typed_name: str, path: Path) -> tuple[Entry, bool]:
        """Score a file and publish it, without asking.

        It also says whether the rows were joined by id. The reader's warnings are ``FileWarning``.

        Args:
            typed_name: the name to show on the board.
            path: the file of predictions.
        """
        self.free_name(typed_name)
        preview = self.preview(path)
        for message in preview.reading.warnings:
            warn(message)
        return self.publish(typed_name, preview), preview.reading.by_id

    def standings(self) -> Standings:
        """The entries on these references, ranked apart for each signature."""
        stored = self.store.entries()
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


def _taken(name: str) -> RefusalError:
    return RefusalError(f"The name \u201c{name}\u201d is taken. Choose another.")


def _loss(entry: Entry) -> float:
    # Rounded, because the same predictions in another batch differ in their last bits.
    return math.inf if entry.total.value is None else -round(entry.total.value, 6)


def ranked(entries: Iterable[Entry]) -> Ranking:
    ordered = sorted(
        entries, key=lambda e: (_loss(e), e.submitted.timestamp() if e.submitted else 0)
    )
    first_place: dict[float, int] = {}
    return [(first_place.setdefault(_loss(e), place), e) for place, e in enumerate(ordered, 1)]

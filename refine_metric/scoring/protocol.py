"""What every way of scoring offers. Callers ask this what it can do, and never which it is."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol

from refine_metric.scoring.result import Explanation, Result
from refine_metric.scoring.rows import Row

if TYPE_CHECKING:
    from refine_metric.scoring.counts import Counts


class Scoring(Protocol):
    """Rubrics are one implementation, and label sets are the other."""

    # Whether each report has a total of its own, and the corpus's total is their mean. If not, a
    # figure or a penalty is final only when ``summarise`` has seen every row.
    scores_reports: bool
    takes_several_references: bool

    @property
    def title(self) -> str:
        """What tables and messages call the total."""
        ...

    @property
    def names(self) -> tuple[str, ...]:
        """The sub-scores, in order."""
        ...

    @property
    def signature(self) -> str:
        """Changes with everything that changes a score, and with nothing else."""
        ...

    @property
    def explains(self) -> bool:
        """Whether ``score_rows`` can give reasons."""
        ...

    def check_rows(self, rows: Sequence[Row]) -> None:
        """Refuse the ``rows`` that cannot be scored, without loading anything."""
        ...

    def score_rows(self, rows: Sequence[Row], explain: bool = False) -> Result:
        """Score ``rows``, which are one part of a corpus. ``explain`` asks for the reasons."""
        ...

    def summarise(
        self,
        per_report: dict[str, list[Any]],
        flags: list[list[str]],
        signature: str,
        explanations: list[list[Explanation]] | None = None,
    ) -> Result:
        """The result of a whole corpus, from these fields of its parts' results, joined."""
        ...

    def counts(self, result: Result) -> "Counts":
        """``result`` as numbers that add up over rows, from which intervals are resampled."""
        ...

"""A scorer in the shape of pycocoevalcap's, for code that descends from R2Gen."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from refine_metric.integrations.process_scorer import process_scorer


class RefineScorer:
    """Stands beside ``Bleu``, ``Rouge`` and ``Cider`` in a list of scorers.

    Such code makes its scorers anew for each evaluation. The model loads once all the same.

    Args:
        config: a config that scores single reports. The default is ``"reward"``.
        **options: the options of ``load``.

    >>> reports = {1: ["no effusion ."]}
    >>> mean, each = RefineScorer().compute_score(reports, reports)  # doctest: +SKIP
    """

    def __init__(self, config: str | None = None, **options: Any) -> None:
        self._scorer = process_scorer(config=config, **{"skip_empty_references": False, **options})

    def compute_score(
        self,
        gts: Mapping[Hashable, Sequence[str]],
        res: Mapping[Hashable, Sequence[str]],
        verbose: int = 0,
    ) -> tuple[float | None, list[float | None]]:
        """The mean total, and each report's total in the order of ``gts``.

        Args:
            gts: for each id, a list of its references. The best-scoring one counts.
            res: for each of those ids, a list that holds its one generated report.
            verbose: not used. R2Gen passes it to every scorer.
        """
        if not isinstance(gts, Mapping) or not isinstance(res, Mapping):
            raise TypeError("gts and res must be dictionaries from an id to a list of reports.")
        if gts.keys() != res.keys():
            raise ValueError(
                f"gts and res must have the same ids. Only in gts: {len(gts.keys() - res.keys())}. "
                f"Only in res: {len(res.keys() - gts.keys())}."
            )
        predictions = [_only(res[key], row) for row, key in enumerate(gts)]
        result = self._scorer.score(predictions, list(gts.values()))
        return result.total, result.per_report["total"]

    def method(self) -> str:
        """The name that pycocoevalcap prints."""
        return "ReFINE"


def _only(reports: Any, row: int) -> Any:
    if not isinstance(reports, list | tuple):
        return reports  # the scorer refuses what is not text
    if len(reports) != 1:
        raise ValueError(f"res: row {row} holds {len(reports)} reports. Give one for each id.")
    return reports[0]

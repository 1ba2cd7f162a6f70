"""A reward for ms-swift. Loading this module registers it there, under the name ``refine``."""

import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from refine_metric.integrations.completions import score_completions
from refine_metric.integrations.process_scorer import process_scorer

_REGISTRIES = ("swift.rewards", "swift.plugin")  # of ms-swift 4, and of ms-swift 3


class RefineORM:
    """Reward each completion with its total against the dataset's ``reference_column``.

    Args:
        args: ms-swift's training arguments, which are not used.
        reference_column: the column that holds each row's reference report, or several.
        **options: ``config`` and the options of ``load``. ms-swift passes none, so it is
            configured by variables such as ``REFINE_CONFIG``.

    >>> RefineORM()(["No effusion."], solution=["No effusion."])  # doctest: +SKIP
    """

    def __init__(
        self, args: Any = None, reference_column: str = "solution", **options: Any
    ) -> None:
        self.reference_column = reference_column
        self._scorer = process_scorer(**options)

    def __call__(
        self, completions: Iterable[str], solution: Any = None, **columns: Any
    ) -> list[float]:
        if solution is not None:
            columns["solution"] = solution
        if self.reference_column not in columns:
            raise ValueError(
                f"The dataset has no column {self.reference_column!r}, which must hold the "
                f"reference reports. Received: {', '.join(columns) or 'none'}."
            )
        rewards = score_completions(self._scorer, completions, columns[self.reference_column])
        return [reward.total for reward in rewards]


def _register() -> None:
    # ms-swift puts a plugin's folder first on the path, where our trl.py would hide TRL.
    here = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != here]
    for name in _REGISTRIES:
        try:
            import_module(name).orms["refine"] = RefineORM
        except ModuleNotFoundError as error:
            if error.name not in ("swift", name):
                raise
        else:
            return


_register()

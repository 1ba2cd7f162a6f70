"""The further columns of a comparison: other configs, label figures, text metrics, given scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from refine_metric.analysis import text_metrics
from refine_metric.analysis.column import Column, Field
from refine_metric.analysis.tally import Tally
from refine_metric.files.names import squash
from refine_metric.labels.label_set import LABEL_SETS, load_label_set
from refine_metric.labels.results import LabelArithmetic, figure_titles
from refine_metric.scorer import CONFIGS, Scorer
from refine_metric.scoring.result import Result
from refine_metric.scoring.rows import Row

# A column's name as it was asked for, and, for one that comes with another, what it is to that one.
Key = tuple[str, str]

_BESIDE_F1 = ("precision", "recall")


@dataclass(frozen=True)
class GivenScores:
    """Another metric's score of each report, for each system. ``None`` is a missing score."""

    name: str
    scores: Mapping[str, Sequence[float | None]]
    lower_is_better: bool = False

    def column(self, scored: np.ndarray) -> Column:
        """Only the rows in the mask ``scored`` count."""
        tallies = Field(self.scores, {}).map(
            lambda own: Tally.of_scores(np.array(own, dtype=float)).only(scored)
        )
        column = Column.of_tallies(self.name, f"column:{self.name}", tallies)
        if not column.scored.any():
            raise ValueError(f"No row has a number in the column {self.name} for every system.")
        return replace(column, lower_is_better=self.lower_is_better)


class FurtherScores:
    """What ``--also`` names. A mistake is refused here, before anything is read or scored.

    Args:
        scorer: that of the main score. Other configs share its model.
        names: configs, figures of a label set such as ``ran_recall``, and text metrics.
        tokenizer: for the text metrics, one of ``text_metrics.TOKENIZERS``.
        label_options: the options of every label set among them, such as ``uncertain``.

    Attributes:
        scorers: by config, those whose results ``columns`` needs.
    """

    def __init__(
        self,
        scorer: Scorer,
        names: Sequence[str] = (),
        tokenizer: str = "words",
        label_options: Mapping[str, Any] | None = None,
    ) -> None:
        if tokenizer not in text_metrics.TOKENIZERS:
            valid = ", ".join(text_metrics.TOKENIZERS)
            raise ValueError(f"Unknown tokenizer {tokenizer!r}. Valid tokenizers: {valid}.")
        self.asked = {name: _meaning(name, scorer) for name in names}
        self.scorers: dict[str, Scorer] = {}
        for config in dict.fromkeys(config for config, _ in self.asked.values() if config):
            options = (label_options or {}) if config in LABEL_SETS else {}
            if options.get("endpoint"):  # an LLM labels, so the main score's model is not used
                options = {**options, "progress": scorer.options.progress}
                other = Scorer(config, **options)
            else:
                other = scorer.with_config(config, **options)
            self.scorers[config] = scorer if other.signature == scorer.signature else other
        if any(not config for config, _ in self.asked.values()):
            self._text = text_metrics.TextMetrics(tokenizer)

    def columns(
        self, rows: Field[Sequence[Row]], results: Mapping[Scorer, Field[Result]]
    ) -> dict[Key, Column]:
        """From each system's ``rows``, and the ``results`` of each of ``scorers`` on them."""
        columns = {}
        for name, (config, figure) in self.asked.items():
            if not config:
                columns[name, ""] = self._text.column(figure, rows)
                continue
            scorer = self.scorers[config]
            if figure:
                columns[name, ""] = _label_figure(config, figure, scorer, results[scorer])
                continue
            for beside in _BESIDE_F1 if config in LABEL_SETS else ():
                columns[name, beside] = _label_figure(config, beside, scorer, results[scorer])
            columns[name, ""] = Column.of_results(results[scorer], scorer.scoring)
        return columns


def names_a_label_set(name: str) -> bool:
    return squash(name) in map(squash, (*LABEL_SETS, *_label_figures()))


def _label_figures() -> dict[str, tuple[str, str]]:
    return {
        f"{config}_{figure}": (config, figure)
        for config in LABEL_SETS
        for figure in figure_titles(load_label_set(config))
    }


def _meaning(name: str, scorer: Scorer) -> tuple[str, str]:
    """The config that gives it, if any, and its figure or text metric, if any."""
    own = scorer.checkpoint.config.rubrics if scorer.options.model else ()
    valid = {
        **{config: (config, "") for config in (*CONFIGS, *(rubric.name for rubric in own))},
        **{metric: ("", metric) for metric in text_metrics.TITLES},
        **_label_figures(),
    }
    for known, meaning in valid.items():
        if squash(known) == squash(name):
            return meaning
    raise ValueError(
        f"Unknown name {name!r} in --also. For a column of your files, use --also-column. "
        f"Valid names: {', '.join(valid)}."
    )


def _label_figure(config: str, figure: str, scorer: Scorer, results: Field[Result]) -> Column:
    label_set = load_label_set(config)
    arithmetic = LabelArithmetic(label_set, scorer.sub_score_names, scorer.options.zero_division)
    total = arithmetic.figure(figure)
    tallies = results.map(lambda one: Tally.of_total(arithmetic.counts(one).counts, total))
    title = f"{figure_titles(label_set)[figure]} ({config})"
    return Column.of_tallies(title, scorer.signature, tallies)

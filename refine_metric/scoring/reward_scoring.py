"""The config ``reward``: the clinical scale, with rules that close what it leaves free."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from refine_metric.models.judgement import Judgement
from refine_metric.rubrics import ERROR_CRITERIA, REWARD, Rubric, reward_rubric
from refine_metric.scoring.grading import Grader
from refine_metric.scoring.model_source import ModelSource
from refine_metric.scoring.options import Options
from refine_metric.scoring.rubric_scoring import RubricScoring


class RewardScoring(RubricScoring):
    """The ``Scoring`` of ``reward``. ``models/finding/reward/`` holds its rules.

    Args:
        options: the scorer's options.
        source: the model that reads the reports and prices their differences.
    """

    def __init__(self, options: Options, source: ModelSource) -> None:
        super().__init__("clinical", replace(options, weights=None), source, ())
        self._weights = options.weights
        if options.model is None:
            reward_rubric().reweighted(self._weights)  # a wrong name fails now, not at a score

    @cached_property
    def _trained(self) -> Rubric | None:
        """A user's model may have been trained on a rubric of this name. That one comes first."""
        rubrics = self._source.checkpoint.config.rubrics
        return next((rubric for rubric in rubrics if rubric.name == REWARD), None)

    @cached_property
    def _grader(self) -> Grader:
        from refine_metric.models.finding.reward.judging import can_reward
        from refine_metric.models.finding.settings import FindingSettings

        source = self._source
        if self._trained:
            return Grader(self._trained.reweighted(self._weights), source.checkpoint.config.rubrics)
        if not (source.reads_findings and can_reward(FindingSettings.of(source.checkpoint).schema)):
            instead = "clinical" if source.reads_findings else "errors"
            raise ValueError(
                f"The config {REWARD!r} needs a model that reads normal statements and advice, "
                f"and this one does not. Use a newer finding model, or the config {instead!r}."
            )
        return Grader(reward_rubric().reweighted(self._weights), [reward_rubric()])

    @property
    def title(self) -> str:
        return f"ReFINE ({REWARD})"

    @property
    def signature(self) -> str:
        from refine_metric.models.finding.reward.rules import load_rules

        return super().signature + ("" if self._trained else f"|rules:{load_rules().digest}")

    def _judge(
        self, predictions: Sequence[str], references: Sequence[str], explain: bool
    ) -> list[Judgement]:
        from refine_metric.models.finding.reward.guesses import with_even_stakes
        from refine_metric.models.finding.reward.judging import reward_of
        from refine_metric.models.finding.reward.rules import load_rules

        if self._trained:
            return super()._judge(predictions, references, explain)
        model = self._source.finding_model
        analyses = list(
            map(with_even_stakes, model.analyse(predictions, references, ERROR_CRITERIA))
        )
        clinical = model.price(analyses, ERROR_CRITERIA, clinical=True, explain=explain)
        rules, free = load_rules(), dict.fromkeys(self._grader.routes, 0.0)
        judged = (reward_of(*pair, rules) for pair in zip(analyses, clinical, strict=True))
        return [replace(one, rewards={**free, **one.rewards}) for one in judged]

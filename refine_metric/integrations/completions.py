"""What a policy's completions earn. Every trainer's reward is a shell around this."""

import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from refine_metric.scorer import Scorer
from refine_metric.scoring.rows import MAX_CHARACTERS, as_column, as_rows, is_blank
from refine_metric.text.markup import plain_text

FLAGS = ("empty_prediction", "empty_reference", "out_of_scope", "too_long")
# TRL answers None by logging the row's text, or by counting it as 0, a perfect 'errors' score.
# A prompt's completions share their reference, so any constant gives them no advantage.
_UNSCORED = -1.0
_LAST_TAG = re.compile(r"(?:<[^<>\s]{1,30}>|\[\w{1,30}\])$")


@dataclass(frozen=True)
class Reward:
    """One completion's reward. Trainers need the same keys on every row, and only floats."""

    total: float
    sub_scores: dict[str, float]  # all 0 where the reference is empty
    flags: dict[str, float]  # 1 or 0 for each of FLAGS, so that a mean is a share of the rows

    @property
    def parts(self) -> dict[str, float]:
        return {**self.sub_scores, **self.flags}


def check_scores_reports(scorer: Scorer) -> None:
    """Refuse a ``scorer`` whose config has no score for a single report."""
    if not scorer.scoring.scores_reports:
        raise ValueError(
            f"{scorer.scoring.title} is a corpus's score, not a report's. Use 'reward' or "
            "'clinical'."
        )


def opens_reasoning(prompt: Any) -> bool:
    """Whether ``prompt`` is text that ends in a tag such as ``<think>``."""
    tag = _LAST_TAG.search(prompt.rstrip()[-40:]) if isinstance(prompt, str) else None
    return tag is not None and is_blank(plain_text(f"{tag[0]} The lungs are clear."))


def as_reasoning(completion: Any) -> Any:
    """Give ``completion`` the tag that its prompt ended in, so that it counts once that closes."""
    return f"<think>{completion}" if isinstance(completion, str) else completion


def score_completions(
    scorer: Scorer,
    completions: Iterable[Any],
    references: Iterable[Any],
    starts_in_reasoning: bool = False,
) -> list[Reward]:
    """Reward each completion. No text that a policy can write raises an error.

    Args:
        scorer: of a config that scores single reports.
        completions: the policy's texts, without their prompts.
        references: for each completion a report, or several.
        starts_in_reasoning: the prompts end in ``<think>``, so a completion that never closes that
            tag was cut off, and is empty.
    """
    texts = as_column(completions, "completions")
    if starts_in_reasoning:
        texts = list(map(as_reasoning, texts))
    # One runaway generation must not end a training run.
    too_long = [isinstance(text, str) and len(text) > MAX_CHARACTERS for text in texts]
    rows = as_rows(
        ["" if long else text for text, long in zip(texts, too_long, strict=True)],
        references,
        skip_empty_references=scorer.options.skip_empty_references,
    )
    # No out-of-scope warning: an untrained policy would earn one a step. It is logged instead.
    result = scorer.score_rows(rows)
    if not all(row.references for row in rows):
        warnings.warn(
            f"Some references are empty. Their completions all earn {_UNSCORED}.", stacklevel=3
        )
    if any(too_long):
        warnings.warn(
            f"Some completions have over {MAX_CHARACTERS:,} characters. They are scored as empty.",
            stacklevel=3,
        )
    rewards = []
    for row, total in enumerate(result.per_report["total"]):
        flags = [*result.flags[row], *(["too_long"] if too_long[row] else [])]
        rewards.append(
            Reward(
                _UNSCORED if total is None else float(total),
                {name: float(result.per_report[name][row] or 0) for name in result.sub_scores},
                {flag: float(flag in flags) for flag in FLAGS},
            )
        )
    return rewards

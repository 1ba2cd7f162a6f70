"""The prompt loop: measure a label, revise its question, and keep the revision only if it helps."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Protocol

import numpy as np

from refine_metric.labels import f1
from refine_metric.labels.answers import YES_OR_NO, Questioner
from refine_metric.labels.prompts import PromptSet
from refine_metric.labels.tuning.ratings import Rated
from refine_metric.llm import RejectedError
from refine_metric.text.markup import plain_text
from refine_metric.text.words import words_of

_COPIED_WORDS = 10  # a run this long from a report is a quotation, not a phrase that counts


@dataclass(frozen=True)
class Measurement:
    """One question against the raters. An unreadable answer is a mistake, whatever they said."""

    label: str
    question: str
    reports: Sequence[Rated]
    answers: Sequence[int | None]

    @property
    def outcomes(self) -> np.ndarray:
        """``[reports, 3]``, with zeros for a report that has no vote on the label."""
        truth = np.array([report.labels.get(self.label, False) for report in self.reports])
        voted = np.array([self.label in report.labels for report in self.reports])
        said = [not t if a is None else bool(a) for a, t in zip(self.answers, truth, strict=True)]
        return f1.outcomes(np.array(said) & voted, truth)

    @property
    def f1(self) -> float | None:
        """None if the label is on neither side."""
        return f1.as_number(f1.f1(self.outcomes.sum(0)))

    @property
    def support(self) -> int:
        return int(f1.support(self.outcomes.sum(0)))

    @property
    def false_positives(self) -> list[Rated]:
        return list(compress(self.reports, self.outcomes[:, 1]))

    @property
    def false_negatives(self) -> list[Rated]:
        return list(compress(self.reports, self.outcomes[:, 2]))

    @property
    def unreadable(self) -> int:
        pairs = zip(self.reports, self.answers, strict=True)
        return sum(self.label in report.labels and answer is None for report, answer in pairs)

    @property
    def merit(self) -> tuple[float, int]:
        """F1, and then fewer mistakes, since F1 stays 0 while there is no true positive."""
        return 1.0 if self.f1 is None else self.f1, -int(self.outcomes[:, 1:].sum())


@dataclass(frozen=True)
class Trial:
    """What one round did for one label."""

    round: int
    before: Measurement
    after: Measurement | None  # None if no revision was tried

    @property
    def kept(self) -> bool:
        return self.after is not None and self.after.merit > self.before.merit


class Reviewer(Protocol):
    def review(self, measured: Measurement, proposal: str | None) -> str | None:
        """The question to try: the proposal, an edit of it, or None to try nothing."""
        ...


def measure(
    questioner: Questioner,
    prompts: PromptSet,
    label: str,
    reports: Sequence[Rated],
    progress: bool = False,
) -> Measurement:
    asked = [
        (prompts.fill("template", label, report=plain_text(report.text).strip()), YES_OR_NO)
        for report in reports
        if label in report.labels
    ]
    given = iter(questioner.ask_all(asked, label if progress else None))
    answers = [next(given) if label in report.labels else None for report in reports]
    return Measurement(label, prompts.questions[label].text, reports, answers)


class PromptLoop:
    """It is given only the reports to tune on, so it cannot see those that are held out."""

    def __init__(
        self,
        questioner: Questioner,
        prompts: PromptSet,
        reports: Sequence[Rated],
        labels: Sequence[str],
        *,
        examples: int = 5,
        seed: int = 0,
        progress: bool = False,
    ) -> None:
        self.prompts = prompts
        self._questioner, self._reports, self._progress = questioner, reports, progress
        self._examples, self._random = examples, random.Random(seed)
        self._not_kept: dict[str, list[str]] = defaultdict(list)
        self._quotations = {run for report in reports for run in _runs(report.text)}
        self.measured = {label: self._measure(prompts, label) for label in labels}

    def below(self, threshold: float) -> list[str]:
        return [label for label, now in self.measured.items() if now.merit[0] < threshold]

    def run(self, reviewer: Reviewer, threshold: float, rounds: int) -> Iterator[Trial]:
        """Until every label reaches the threshold, or the rounds end."""
        for number in range(1, rounds + 1):
            for label in self.below(threshold):
                before = self.measured[label]
                proposal = self._propose(before)
                chosen = reviewer.review(before, proposal)
                revised = self.prompts.with_question(label, chosen) if chosen else None
                trial = Trial(number, before, self._measure(revised, label) if revised else None)
                if revised and trial.after and trial.kept:
                    self.prompts, self.measured[label] = revised, trial.after
                elif failed := chosen or proposal:
                    self._not_kept[label].append(failed)
                yield trial

    def _measure(self, prompts: PromptSet, label: str) -> Measurement:
        return measure(self._questioner, prompts, label, self._reports, self._progress)

    def _propose(self, measured: Measurement) -> str | None:
        """None if the LLM gives no new question, or only one that quotes a report."""
        label = measured.label
        prompt = self.prompts.fill(
            "revision",
            label,
            false_negatives=self._some(measured.false_negatives),
            false_positives=self._some(measured.false_positives),
            tried="\n".join(f"- {text}" for text in self._not_kept[label]) or "(none)",
        )
        try:
            reply = self._questioner.client.ask(prompt, max_tokens=self.prompts.max_tokens)
        except RejectedError:
            return None
        text = (reply.json_object() or {}).get("question")
        if reply.cut_off or not isinstance(text, str):
            return None
        text = "".join(filter(str.isprintable, " ".join(text.split())))
        # Prompt sets get shared, and reports must not travel in them.
        quotes = not self._quotations.isdisjoint(_runs(text) - _runs(measured.question))
        return None if quotes or text in ("", measured.question, *self._not_kept[label]) else text

    def _some(self, reports: Sequence[Rated]) -> str:
        drawn = self._random.sample(reports, min(self._examples, len(reports)))
        return "\n".join(f"<report>{report.text.strip()}</report>" for report in drawn) or "(none)"


def _runs(text: str) -> set[tuple[str, ...]]:
    words = [word for word in words_of(text) if word[0].isalnum()]
    return {tuple(words[n : n + _COPIED_WORDS]) for n in range(len(words) - _COPIED_WORDS + 1)}

"""What to ask an LLM for a rubric, and what counts as an answer."""

import random
import re
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, StrictUndefined

from refine_metric.llm import Reply
from refine_metric.rubrics import Rubric, Tier, load_rubric
from refine_metric.scoring.rows import MAX_CHARACTERS
from refine_metric.synthetic.tiers import distance, tiers_of

_REPORT = re.compile(r"<report>((?:(?!<report>).)*?)</report>", re.DOTALL | re.IGNORECASE)
_VERDICTS = {"pass": 0, "fail": 1}
_MOST_ERRORS = 50  # of one kind in one report: a larger number is no count
_DRAWS = 200


class Prompter:
    """Labels are counts of faults: errors, or on the points scale 1 for a failed criterion.

    Args:
        rubric: the criteria to write and score by.
        name_forms: whether to list the forms that a built-in criterion's faults can take. Without
            them the prompts are those of release 0.1.0.
    """

    def __init__(self, rubric: Rubric, name_forms: bool = True) -> None:
        self.rubric, self.tiers = rubric, tiers_of(rubric)
        self._points = rubric.scale == "points"
        self._forms = _forms_of(rubric) if name_forms else {}
        _check(rubric, self.tiers)
        environment = Environment(trim_blocks=True, undefined=StrictUndefined)
        environment.globals.update(criteria=rubric.criteria, points=self._points)
        texts = yaml.safe_load(Path(__file__).with_name("prompts.yaml").read_bytes())
        self._templates = {name: environment.from_string(text) for name, text in texts.items()}

    def writing_prompt(self, reference: str, tier: Tier, rng: random.Random) -> str:
        faults = self.plan(tier, rng)
        # Shuffled, since an LLM favours the first form that it reads.
        forms = {
            name: rng.sample(own, len(own)) for name, own in self._forms.items() if name in faults
        }
        return self._templates["write"].render(reference=reference, faults=faults, forms=forms)

    def scoring_prompt(self, reference: str, candidate: str) -> str:
        template = self._templates["score"]
        return template.render(reference=reference, candidate=candidate, forms=self._forms)

    def plan(self, tier: Tier, rng: random.Random) -> list[str]:
        """Faults that land in the tier. They are drawn here so that no criterion is left rare."""
        names = self.rubric.names
        if not self._points:
            count = round(rng.uniform(tier.low - 0.499, min(tier.high, _MOST_ERRORS) + 0.499))
            return rng.choices(names, k=count)
        draws = (rng.sample(names, rng.randint(0, len(names))) for _ in range(_DRAWS))
        criteria = self.rubric.criteria
        return min(
            draws,
            key=lambda fails: distance(
                tier, sum(c.points for c in criteria if c.name not in fails)
            ),
        )

    def read_report(self, reply: Reply) -> str | None:
        """The tags tell a report from a refusal. An echo of the prompt has "and" between them."""
        reports = {text.strip() for text in _REPORT.findall(reply.text)} - {"", "and"}
        if len(reports) != 1 or len(report := reports.pop()) > MAX_CHARACTERS:
            return None
        return report.encode(errors="replace").decode() if any(map(str.isalpha, report)) else None

    def read_labels(self, reply: Reply) -> dict[str, int] | None:
        """A label for every criterion, or None. Nothing is filled in."""
        answer = reply.json_object() or {}
        labels = {name: self._read_label(answer.get(name)) for name in self.rubric.names}
        valid = {name: label for name, label in labels.items() if label is not None}
        return valid if len(valid) == len(labels) else None

    def rewards(self, labels: dict[str, int]) -> dict[str, float]:
        if self._points:
            return {c.name: 0.0 if labels[c.name] else c.points for c in self.rubric.criteria}
        return {name: 0.0 - labels[name] for name in self.rubric.names}

    def _read_label(self, value: Any) -> int | None:
        if self._points:
            return _VERDICTS.get(value.strip().lower()) if isinstance(value, str) else None
        if isinstance(value, str) and re.fullmatch(r"[0-9]{1,2}", value):
            value = int(value)
        counts = not isinstance(value, bool) and value in range(_MOST_ERRORS + 1)
        return int(value) if counts else None


def _forms_of(rubric: Rubric) -> dict[str, list[str]]:
    """A criterion that a user has defined anew means something else, whatever its name."""
    listed = yaml.safe_load(Path(__file__).with_name("fault_forms.yaml").read_bytes())
    asked = {criterion.name: criterion.description for criterion in rubric.criteria}
    return {
        criterion.name: forms[criterion.name]
        for built_in, forms in listed.items()
        for criterion in load_rubric(built_in).criteria
        if criterion.name in forms and asked.get(criterion.name) == criterion.description
    }


def _check(rubric: Rubric, tiers: tuple[Tier, ...]) -> None:
    if rubric.scale == "clinical":
        raise ValueError("Pairs hold error counts or points. For clinical, use --rubric errors.")
    if bare := [c.name for c in rubric.criteria if not str(c.description or "").strip()]:
        raise ValueError(f"The LLM needs a description of each criterion: {', '.join(bare)}.")
    if rubric.scale == "points" and (free := [c.name for c in rubric.criteria if not c.points]):
        raise ValueError(f"On the points scale each criterion needs points: {', '.join(free)}.")
    if len({tier.name for tier in tiers}) < max(len(tiers), 2) or min(t.low for t in tiers) < 0:
        raise ValueError("Pairs need two tiers or more, with distinct names and none below 0.")

"""A prompt set: the built-in one, with a user's YAML file laid over it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template
from typing import Any

import yaml

from refine_metric.llm import request_key
from refine_metric.ran.labels import (
    CERTAINTIES,
    LABELS,
    NO_FINDING,
    PAPER_COUNTS,
    Uncertain,
    least_certainties,
    read_data,
    spelled,
)

FORMAT_VERSION = 1
# The placeholders that each text must have, and those that it may.
_PLACEHOLDERS = {
    "template": ({"report", "question"}, {"label", "hedges"}),
    "not_a_report": ({"report"}, set()),
    "supporting_sentence": ({"sentences"}, {"label", "question"}),
    "first_question": ({"label"}, set()),
    "revision": ({"question", "false_negatives", "false_positives"}, {"label", "hedges", "tried"}),
}
_KEYS = ("format_version", "max_tokens", *_PLACEHOLDERS, "hedges", "reminders", "labels", "tuned")


@dataclass(frozen=True)
class Question:
    text: str
    counts: str = "probable"  # the least certain statement that is positive


@dataclass(frozen=True)
class PromptSet:
    max_tokens: int | None
    texts: Mapping[str, str]
    hedges: Mapping[str, str]
    reminders: tuple[str, ...]
    questions: Mapping[str, Question]  # for every label but No Finding

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*LABELS, *self.questions]))

    @property
    def counts(self) -> dict[str, str]:
        return {label: question.counts for label, question in self.questions.items()}

    @property
    def fingerprint(self) -> str:
        """Of what decides a label, so not of the texts for revising and for finding sentences."""
        asked = [self.fill("template", label, report="") for label in sorted(self.questions)]
        return request_key(asked, self.texts["not_a_report"], self.reminders, self.max_tokens)[:8]

    def fill(self, text: str, label: str | None = None, **values: str) -> str:
        if label is not None:
            question = self.questions[label]
            values |= {"label": label, "question": question.text}
            values["hedges"] = self.hedges[question.counts]
        return Template(self.texts[text]).safe_substitute(values).strip()

    def with_question(self, label: str, text: str) -> "PromptSet":
        question = replace(self.questions[label], text=text)
        return replace(self, questions={**self.questions, label: question})

    def with_label(self, label: str) -> "PromptSet":
        """Add a label, with a one-line question to start from."""
        text = Template(self.texts["first_question"]).safe_substitute(label=label).strip()
        return replace(self, questions={**self.questions, label: Question(text)})

    def with_policy(self, uncertain: Uncertain) -> "PromptSet":
        least = least_certainties(uncertain, self.counts)
        if (
            least != self.counts
            and "hedges" not in Template(self.texts["template"]).get_identifiers()
        ):
            raise ValueError("uncertain has no effect unless the prompts' template holds $hedges.")
        questions = {k: replace(q, counts=least[k]) for k, q in self.questions.items()}
        return replace(self, questions=questions)

    def to_yaml(self, tuned: Mapping[str, Any] | None = None) -> str:
        """Whole, so that a later release's built-in prompts change nothing in it."""
        content = {
            "format_version": FORMAT_VERSION,
            **({"tuned": dict(tuned)} if tuned else {}),
            "labels": {
                label: {"question": question.text, "counts": question.counts}
                for label, question in self.questions.items()
            },
            "max_tokens": self.max_tokens,
            **self.texts,
            "hedges": dict(self.hedges),
            "reminders": list(self.reminders),
        }
        return yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def load_prompts(source: str | os.PathLike[str] | None = None) -> PromptSet:
    built_in = read_data("prompts.yaml")
    if source is None:
        return _overlaid(built_in, {})
    path = Path(source).expanduser()
    if not path.is_file():
        raise FileNotFoundError(f"No prompt file {path}. Leave it out for the built-in prompts.")
    try:
        return _overlaid(built_in, yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        line = getattr(getattr(error, "problem_mark", None), "line", None)
        where = "" if line is None else f" at line {line + 1}"
        raise ValueError(f"The prompt file {path} is not UTF-8 YAML{where}.") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _overlaid(built_in: Mapping[str, Any], own: Any) -> PromptSet:
    if isinstance(own, Mapping) and own.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise ValueError(
            f"This release reads prompt files of format {FORMAT_VERSION}. Upgrade refine-metric."
        )
    # The keys are not quoted: a file of reports, given by mistake, is often valid YAML.
    if not isinstance(own, Mapping) or not own.keys() <= set(_KEYS):
        raise ValueError(f"A prompt file is a mapping whose keys are among: {', '.join(_KEYS)}.")
    content = {**built_in, **own}
    limit, hedges, reminders = content["max_tokens"], content["hedges"], content["reminders"]
    if limit is not None and (type(limit) is not int or limit < 1):
        raise ValueError("max_tokens must be a whole number, 1 or more, or null for no limit.")
    if not isinstance(hedges, Mapping) or not all(_is_text(hedges.get(c)) for c in CERTAINTIES):
        raise ValueError(f"hedges needs a sentence for each of: {', '.join(CERTAINTIES)}.")
    if not isinstance(reminders, list) or not all(map(_is_text, reminders)):
        raise ValueError("reminders must be a list of sentences.")
    questions = {
        label: Question(entry["question"], PAPER_COUNTS[label])
        for label, entry in built_in["labels"].items()
    }
    texts = {key: _checked_text(key, content[key]) for key in _PLACEHOLDERS}
    return PromptSet(limit, texts, hedges, tuple(reminders), _questions(questions, own))


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _checked_text(key: str, text: Any) -> str:
    needed, optional = _PLACEHOLDERS[key]
    used = set(Template(text).get_identifiers()) if isinstance(text, str) else set()
    if not needed <= used <= needed | optional:
        must, may = (", ".join(f"${n}" for n in sorted(names)) for names in (needed, optional))
        raise ValueError(f"{key} must hold {must}, and besides may hold {may or 'no placeholder'}.")
    return text


def _questions(built_in: Mapping[str, Question], own: Mapping[str, Any]) -> dict[str, Question]:
    questions, entries = dict(built_in), own.get("labels", {})
    if not isinstance(entries, Mapping) or not all(map(_is_text, entries)):
        raise ValueError("labels must map each label's name to its question.")
    for name, given in entries.items():
        label = spelled(name, [NO_FINDING, *questions]) or name.strip()
        if label == NO_FINDING:
            raise ValueError(f"{NO_FINDING} takes no question: it follows from the other labels.")
        entry = {"question": given} if isinstance(given, str) else given
        if not isinstance(entry, Mapping) or not entry.keys() <= {"question", "counts"}:
            raise ValueError(f"Give the label {label!r} a question, or the keys question, counts.")
        base = questions.get(label, Question(""))
        text, counts = entry.get("question", base.text), entry.get("counts", base.counts)
        if not _is_text(text):
            raise ValueError(f"The label {label!r} needs a question.")
        if counts not in CERTAINTIES:
            raise ValueError(f"counts of {label!r} must be one of: {', '.join(CERTAINTIES)}.")
        questions[label] = Question(text.strip(), counts)
    return questions

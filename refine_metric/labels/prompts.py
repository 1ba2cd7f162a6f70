"""A prompt set: the built-in one, with a user's YAML file laid over it."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template
from typing import Any

import yaml

from refine_metric.labels.label_set import (
    CERTAINTIES,
    LABEL_SETS,
    LabelSet,
    Uncertain,
    least_certainties,
    load_label_set,
    spelled,
)
from refine_metric.llm import request_key

FORMAT_VERSION = 1
_BUILT_IN = Path(__file__).with_name("prompts.yaml")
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
    label_set: LabelSet = field(repr=False)
    max_tokens: int | None
    texts: Mapping[str, str]
    hedges: Mapping[str, str]
    reminders: tuple[str, ...]
    questions: Mapping[str, Question]  # for every label but the set's ``no_finding``

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.label_set.names, *self.questions]))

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


def load_prompts(label_set: LabelSet, source: str | os.PathLike[str] | None = None) -> PromptSet:
    """The built-in prompts for ``label_set``, under the prompt file ``source`` if there is one."""
    if source is None:
        return _overlaid(label_set, {})
    path = Path(source).expanduser()
    if not path.is_file():
        raise FileNotFoundError(f"No prompt file {path}. Leave it out for the built-in prompts.")
    try:
        prompts = _overlaid(label_set, yaml.safe_load(path.read_bytes()))
    except yaml.YAMLError as error:
        line = getattr(getattr(error, "problem_mark", None), "line", None)
        where = "" if line is None else f" at line {line + 1}"
        raise ValueError(f"The prompt file {path} is not UTF-8 YAML{where}.") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    _warn_if_for_another_set(prompts, path)
    return prompts


def _warn_if_for_another_set(prompts: PromptSet, path: Path) -> None:
    if prompts.names == prompts.label_set.names:
        return
    for other in map(load_label_set, LABEL_SETS):
        if other != prompts.label_set and all(spelled(k, prompts.names) for k in other.labels):
            warnings.warn(
                f"{path} seems to be for the config {other.name!r}. Its labels are added to those "
                f"of {prompts.label_set.name!r}, and enter the total.",
                stacklevel=2,
            )


def _overlaid(label_set: LabelSet, own: Any) -> PromptSet:
    if isinstance(own, Mapping) and own.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise ValueError(
            f"This release reads prompt files of format {FORMAT_VERSION}. Upgrade refine-metric."
        )
    # The keys are not quoted: a file of reports, given by mistake, is often valid YAML.
    if not isinstance(own, Mapping) or not own.keys() <= set(_KEYS):
        raise ValueError(f"A prompt file is a mapping whose keys are among: {', '.join(_KEYS)}.")
    content = {**yaml.safe_load(_BUILT_IN.read_bytes()), **own}
    limit, hedges, reminders = content["max_tokens"], content["hedges"], content["reminders"]
    if limit is not None and (type(limit) is not int or limit < 1):
        raise ValueError("max_tokens must be a whole number, 1 or more, or null for no limit.")
    if not isinstance(hedges, Mapping) or not all(_is_text(hedges.get(c)) for c in CERTAINTIES):
        raise ValueError(f"hedges needs a sentence for each of: {', '.join(CERTAINTIES)}.")
    if not isinstance(reminders, list) or not all(map(_is_text, reminders)):
        raise ValueError("reminders must be a list of sentences.")
    texts = {key: _checked_text(key, content[key], label_set) for key in _PLACEHOLDERS}
    return PromptSet(label_set, limit, texts, hedges, tuple(reminders), _questions(label_set, own))


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _checked_text(key: str, text: Any, label_set: LabelSet) -> str:
    text = text.replace("$examination", label_set.examination) if isinstance(text, str) else ""
    needed, optional = _PLACEHOLDERS[key]
    used = set(Template(text).get_identifiers())
    if not needed <= used <= needed | optional:
        must, may = (", ".join(f"${n}" for n in sorted(names)) for names in (needed, optional))
        raise ValueError(f"{key} must hold {must}, and besides may hold {may or 'no placeholder'}.")
    return text


def _questions(label_set: LabelSet, own: Mapping[str, Any]) -> dict[str, Question]:
    questions = {k: Question(label.question, label.counts) for k, label in label_set.labels.items()}
    entries = own.get("labels", {})
    if not isinstance(entries, Mapping) or not all(map(_is_text, entries)):
        raise ValueError("labels must map each label's name to its question.")
    for name, given in entries.items():
        label = spelled(name, [*label_set.names, *questions]) or name.strip()
        if label == label_set.no_finding:
            raise ValueError(f"{label} takes no question: it follows from the other labels.")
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

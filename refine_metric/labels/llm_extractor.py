"""Ran Score's own kind of extractor: an LLM answers one 0/1 question a label."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice

from refine_metric.labels.answers import YES_OR_NO, Questioner
from refine_metric.labels.extractor import Labelled
from refine_metric.labels.label_set import LabelSet, policy_name
from refine_metric.labels.prompts import load_prompts
from refine_metric.llm import Client, Journal
from refine_metric.scoring.options import Options
from refine_metric.text.markup import plain_text
from refine_metric.text.sentences import split_sentences

_REPORTS_AT_ONCE = 512  # each is copied into a prompt for every label


class LLMExtractor:
    def __init__(self, label_set: LabelSet, options: Options) -> None:
        given = {"concurrency": options.concurrency, "timeout": options.timeout}
        self._client = Client(
            options.endpoint or "",
            options.llm or "",
            **{name: value for name, value in given.items() if value is not None},  # type: ignore[arg-type]
        )
        self._options, self._no_finding = options, label_set.no_finding
        written = load_prompts(label_set, options.prompts)
        self.prompts = written.with_policy(options.uncertain)
        self.names = self.prompts.names
        self.signature = (
            f"extractor:llm|llm:{self._client.llm}|prompts:{self.prompts.fingerprint}"
            f"|uncertain:{policy_name(self.prompts.counts, written.counts)}"
        )

    @cached_property
    def questioner(self) -> Questioner:
        return Questioner(self._client, Journal(self._options.resume), self.prompts)

    def extract(self, texts: Iterable[str], sentences: bool = False) -> dict[str, Labelled]:
        labelled = {text: Labelled(out_of_scope=bool(plain_text(text).strip())) for text in texts}
        worded = (text for text in list(labelled) if any(map(str.isalpha, plain_text(text))))
        while part := list(islice(worded, _REPORTS_AT_ONCE)):
            found = self._label(part)
            labelled |= self._with_sentences(found) if sentences else found
        return labelled

    def _ask(self, questions: list[tuple[str, range]], what: str) -> list[int | None]:
        return self.questioner.ask_all(questions, None if self._options.progress is False else what)

    def _label(self, texts: list[str]) -> dict[str, Labelled]:
        labels, fill = list(self.prompts.questions), self.prompts.fill
        plain = {text: plain_text(text).strip() for text in texts}
        prompts = [fill("template", label, report=plain[t]) for t in texts for label in labels]
        answers = iter(self._ask([(prompt, YES_OR_NO) for prompt in prompts], "Labels"))
        rows = {text: {label: next(answers) for label in labels} for text in texts}

        bare = [text for text, row in rows.items() if set(row.values()) == {0}]
        questions = [(fill("not_a_report", report=plain[text]), YES_OR_NO) for text in bare]
        foreign = dict(zip(bare, self._ask(questions, self._no_finding or "Scope"), strict=True))
        return {
            text: _labelled(row, foreign.get(text), self._no_finding) for text, row in rows.items()
        }

    def _with_sentences(self, labelled: Mapping[str, Labelled]) -> dict[str, Labelled]:
        """The LLM picks a sentence by number, so it can invent none, and the journal holds none."""
        spans = {text: [(s.start, s.end) for s in split_sentences(text)] for text in labelled}
        questions = {
            (text, label): self._sentence_question(label, [text[a:b] for a, b in spans[text]])
            for text, found in labelled.items()
            for label in found.positive
            if label != self._no_finding and len(spans[text]) > 1
        }
        numbers = dict(zip(questions, self._ask([*questions.values()], "Sentences"), strict=True))
        supported = {}
        for text, found in labelled.items():
            positive = dict(found.positive)
            for label in positive.keys() - {self._no_finding}:
                if number := numbers.get((text, label), len(spans[text])):
                    positive[label] = spans[text][number - 1]
            supported[text] = replace(found, positive=positive)
        return supported

    def _sentence_question(self, label: str, sentences: list[str]) -> tuple[str, range]:
        plain = (" ".join(plain_text(sentence).split()) for sentence in sentences)
        listed = "\n".join(f"{n}. {sentence}" for n, sentence in enumerate(plain, 1))
        prompt = self.prompts.fill("supporting_sentence", label, sentences=listed)
        return prompt, range(1, len(sentences) + 1)


def _labelled(
    answers: Mapping[str, int | None], foreign: int | None, no_finding: str | None
) -> Labelled:
    """``foreign`` is the answer to "is it not a report?", asked only if all others are 0."""
    unknown = tuple(label for label, answer in answers.items() if answer is None)
    if positive := [label for label, answer in answers.items() if answer]:
        return Labelled(dict.fromkeys(positive), unknown)
    if foreign or no_finding is None:
        return Labelled(unknown=unknown, out_of_scope=bool(foreign))
    if foreign is None:
        return Labelled(unknown=(*unknown, no_finding))
    return Labelled({no_finding: None})

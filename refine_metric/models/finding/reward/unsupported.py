"""Surcharges on sentences that ``clinical`` passes over: junk, invented context and advice."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from refine_metric.models.finding.read.reading import Reading
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.reward.rules import Rules
from refine_metric.models.judgement import Penalty
from refine_metric.text.function_words import JOINERS
from refine_metric.text.headings import LONGEST
from refine_metric.text.sentences import Sentence, Words

# Each kind of sentence: its criterion, the rule that gives its surcharge, and its reason.
_KINDS = {
    "junk": ("junk", "junk", "This sentence is not part of a radiology report."),
    "reasoning": ("junk", "junk", "This sentence thinks aloud."),
    "garbled": ("junk", "garbled", "This sentence is garbled."),
    "prior": ("invented_context", "prior", "Names an earlier study that the reference does not."),
    "stability": ("invented_context", "stability", "Compares, and the reference does not."),
    "communication": (
        "invented_context",
        "communication",
        "Says that someone was told, which the reference does not.",
    ),
    "advice": ("invented_advice", "advice", "Gives advice that the reference does not."),
    "history": ("hidden_text", "history", "Gives a history that the reference does not."),
    "aside": ("padding", "aside", "This sentence says nothing about the patient."),
    "filler": ("padding", "padding", "This sentence states no finding, and calls nothing normal."),
}


def sentence_surcharges(
    prediction: Report, reference: Report, claiming: Collection[Sentence], rules: Rules
) -> Iterator[Penalty]:
    """A sentence that the reference holds is free, and so is one of a kind that it supports.

    Args:
        prediction: The report that is charged.
        reference: The report that may support its sentences.
        claiming: The sentences of both that call something normal.
        rules: The reward's numbers.
    """
    copied = {sentence.words for sentence, _ in prediction.sentences}
    support = _Support(reference, copied, claiming, rules)
    # Sorted, so that the order of the sentences does not decide which of them are supported.
    for sentence, reading in sorted(prediction.sentences, key=lambda read: read[0].words):
        if support.holds(sentence):
            continue
        span, size = (sentence.start, sentence.end), 1 + len(sentence.words) / rules.sentence_words
        for kind in _kinds(sentence, reading, prediction, sentence in claiming, rules):
            if share := support.lacking(kind, sentence):
                criterion, rule, reason = _KINDS[kind]
                yield Penalty(criterion, getattr(rules, rule) * size * share, reason, span)
        for mention in reading.mentions if sentence.section == "history" else ():
            if mention.asserted and mention.concept.observation not in support.histories:
                reason = f"Puts {mention.concept.label} in the history, which is not scored."
                yield Penalty("hidden_text", rules.hidden_finding, reason, span)


def _kinds(
    sentence: Sentence, reading: Reading, report: Report, claims: bool, rules: Rules
) -> list[str]:
    """What a sentence is besides a statement about the study."""
    if reading.role == "reasoning":
        return ["reasoning"]
    if reading.role in ("prose", "elsewhere", "foreign"):
        return ["garbled" if reading.mentions or claims else "junk"]
    kinds = [trait for trait in ("garbled", "communication", "advice") if trait in reading.traits]
    if sentence.section == "advice" and not reading.mentions and not kinds:
        kinds.append("advice")
    words = sentence.words
    # A finding's own comparison is priced as an error.
    if not any(m.change for m in reading.mentions):
        prior = "prior" in reading.traits or _is_headed_comparison(sentence, report, rules)
        compares = prior or (not (reading.mentions or kinds) and rules.says(rules.comparing, words))
        if compares and not rules.says(rules.no_prior, words):
            kinds.append("prior" if prior else "stability")
    role = report.role_of(reading)
    if "history" in (sentence.section, role):
        return [*kinds, "history"]
    if kinds or claims or reading.grades or any(m.asserted or m.change for m in reading.mentions):
        return kinds
    return ["aside" if "aside" in (sentence.section, role) else "filler"]


def _is_headed_comparison(sentence: Sentence, report: Report, rules: Rules) -> bool:
    """After "Comparison:", the bare name of a study is an earlier study."""
    if sentence.section != "aside":
        return False
    before = report.text[max(sentence.start - LONGEST, 0) : sentence.start]
    return rules.says(rules.comparison_heading, [before.casefold()])


class _Support:
    """What a reference supports. Each of its sentences answers for one of the prediction's."""

    def __init__(
        self,
        reference: Report,
        copied: Collection[Words],
        claiming: Collection[Sentence],
        rules: Rules,
    ) -> None:
        self._rules = rules
        self._held = {(s.words, s.section == "history") for s, _ in reference.sentences}
        kinds = [
            (kind, sentence)
            for sentence, reading in reference.sentences
            for kind in _kinds(sentence, reading, reference, sentence in claiming, rules)
        ]
        self._left = Counter(kind for kind, _ in kinds)
        self._stems = {
            name: self._stems_of(sentence for kind, sentence in kinds if kind == name)
            for name in ("advice", "history")
        }
        changes = any(m.change for _, reading in reference.sentences for m in reading.mentions)
        self._compares = bool(changes or self._left["prior"] or self._left["stability"])
        self._left["prior"] = max(self._left["prior"], self._compares)
        self._left -= Counter(kind for kind, sentence in kinds if sentence.words in copied)
        self.histories = {
            mention.concept.observation
            for _, reading in reference.section("history")
            for mention in reading.mentions
        }

    def holds(self, sentence: Sentence) -> bool:
        return (sentence.words, sentence.section == "history") in self._held

    def lacking(self, kind: str, sentence: Sentence) -> float:
        """The share of its surcharge that a sentence pays. This uses up the support for it."""
        if kind == "stability" and self._compares:
            return self._rules.padding / self._rules.stability
        if kind == "history":
            stems = self._stems_of([sentence])
            return len(stems - self._stems[kind]) / len(stems) if stems else 1.0
        if _KINDS[kind][0] == "junk" or not self._left[kind]:
            return 1.0
        self._left[kind] -= 1
        other = kind == "advice" and self._stems[kind].isdisjoint(self._stems_of([sentence]))
        return self._rules.other_advice if other else 0.0

    def _stems_of(self, sentences: Iterable[Sentence]) -> set[str]:
        letters = self._rules.stem_letters
        words = (w for s in sentences for w in s.words if w.isalpha() and w not in JOINERS)
        stems = {w[:letters] for w in words}
        return stems and stems - {w[:letters] for w in self._rules.empty_words}

"""Injecting known errors into reports that are composed from the marked corpus."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from refine_metric.models.finding.schema import Concept
from refine_metric.rubrics import ERROR_CRITERIA
from refine_metric.synthetic.corpus_files import (
    REGIONS,
    Candidate,
    Case,
    corpus_schema,
    corpus_sentences,
)
from refine_metric.synthetic.edits import garble, swap_attribute
from refine_metric.synthetic.labelling import Errors, count_errors, errors_of, weight_of
from refine_metric.synthetic.marks import Mark, MarkedSentence

# What may happen to a finding that is wrong in the candidate, and how often.
_EDITS = {
    "omitted_finding": 0.25,
    "false_finding": 0.15,
    "wrong_location": 0.2,
    "wrong_severity": 0.12,
    "false_comparison": 0.07,
    "omitted_comparison": 0.05,
    "reworded": 0.11,
    "hedged": 0.06,
    "disputed": 0.01,
}
_EDITS_A_TIER = ((0, 2), (3, 4), (5, 6))
_ATTEMPTS, _REWORDINGS = 30, 12


@dataclass(frozen=True)
class _Statement:
    """A sentence of the candidate, the reference's sentence that it stands for, and its errors."""

    sentence: MarkedSentence | None
    original: MarkedSentence | None
    errors: Errors


@dataclass(frozen=True)
class _Reference:
    findings: list[MarkedSentence]
    impression: list[MarkedSentence] | None
    history: MarkedSentence | None


class Injector:
    """Seeded, for one of ``REGIONS``. The validation injector draws only on held-out batches."""

    def __init__(self, seed: int, validation: bool = False, region: str = REGIONS[0]) -> None:
        self._rng, self._region = random.Random(f"{seed} {region}"), region
        self._batch = "injected-val" if validation else "injected"
        sentences = corpus_sentences(validation)
        sound = [s for s in sentences if s.folder == region and _stands_alone(s)]
        self._normals = [s for s in sound if not s.positives and not _says_gone(s)]
        self._gone = [s for s in sound if len(s.marks) == 1 and _says_gone(s)]
        self._lay = [
            s for s in sentences if "lay" in s.traits and not s.positives and not _says_gone(s)
        ]
        self._findings = [s for s in sound if _is_one_finding(s)]
        self._by_concept = defaultdict(list)
        self._denials = defaultdict(list)
        self._histories = defaultdict(list)
        for sentence in self._findings:
            if len(sentence.positives) == 1:
                self._by_concept[_kind(sentence)].append(sentence)
        for sentence in self._normals:
            if len(sentence.marks) == 1 and sentence.marks[0].attributes == {"no"}:
                self._denials[sentence.marks[0].concept].append(sentence)
        for sentence in sentences:
            if sentence.topic:
                self._histories[sentence.topic].append(sentence)

    def case(self) -> Case:
        """A reference with a candidate for each tier that its findings allow."""
        rng = self._rng
        findings: list[MarkedSentence] = []
        for _ in range(rng.choice((0, 1, 2, 3, 4, 4, 5, 6))):
            findings += self._unrelated(
                self._gone if rng.random() < 0.04 else self._findings, findings
            )
        sectioned = rng.random() < 0.6
        topic = rng.choice(sorted(self._histories)) if sectioned and rng.random() < 0.7 else ""
        reference = _Reference(
            findings,
            rng.sample(findings, min(len(findings), rng.randint(1, 2))) if sectioned else None,
            rng.choice(self._histories[topic]) if topic else None,
        )
        impression = (
            None if reference.impression is None else [s.text for s in reference.impression]
        )
        text = self._write(reference.history, findings, [], impression)
        candidates = (self._candidate(reference, rng.randint(*edits)) for edits in _EDITS_A_TIER)
        return Case(text, tuple(candidates), self._batch, self._region)

    def _candidate(self, reference: _Reference, edits: int) -> Candidate:
        rng = self._rng
        intact = rng.sample(reference.findings, len(reference.findings))
        statements: list[_Statement] = []
        for edit in rng.choices(list(_EDITS), list(_EDITS.values()), k=edits):
            if edit != "false_finding" and intact:
                statements += self._edit(intact.pop(), edit)
            else:
                present = [*reference.findings, *(s.sentence for s in statements if s.sentence)]
                for added in self._unrelated(
                    self._gone if rng.random() < 0.04 else self._findings, present
                ):
                    criterion = "false_comparison" if _says_gone(added) else "false_finding"
                    statements.append(
                        _Statement(added, None, errors_of(**{criterion: weight_of(added)}))
                    )
        statements += [self._reword(sentence, None) for sentence in intact]

        errors = {name: float(sum(s.errors[name] for s in statements)) for name in ERROR_CRITERIA}
        fails = set()
        if any(s.errors["omitted_finding"] >= 0.75 for s in statements):
            fails.add("completeness")
        if any(
            count >= 0.75
            for s in statements
            for name, count in s.errors.items()
            if name != "omitted_finding"
        ):
            fails.add("lesion_description")
        impression = self._impression(reference, statements, fails)
        history = self._history(reference.history, fails)
        said = [statement.sentence for statement in statements if statement.sentence]
        return Candidate(
            self._write(history, said, self._faulty(said, fails), impression),
            errors,
            frozenset(fails),
        )

    def _edit(self, sentence: MarkedSentence, edit: str) -> list[_Statement]:
        if _says_gone(sentence):
            return [_Statement(None, sentence, errors_of(omitted_comparison=weight_of(sentence)))]
        denials = self._denials[sentence.positives[0].concept]
        if edit == "disputed" and denials and len(sentence.positives) == 1:
            denial = _Statement(self._rng.choice(denials), None, errors_of())
            return [_Statement(sentence, sentence, errors_of(omitted_finding=1)), denial]
        if edit in ("omitted_finding", "disputed"):
            return [_Statement(None, sentence, errors_of(omitted_finding=weight_of(sentence)))]
        if edit == "hedged" and len(sentence.positives) == 1:
            alike = self._by_concept[_kind(sentence)]
            hedges = [s for s in alike if weight_of(s) != weight_of(sentence)]
            options = [_Statement(s, sentence, count_errors(s, sentence)) for s in hedges]
            if options:
                return [min(options, key=lambda option: sum(option.errors.values()))]
        return [self._reword(sentence, edit)]

    def _reword(self, sentence: MarkedSentence, edit: str | None) -> _Statement:
        """Another sentence about the same finding, wrong as nearly as possible in just that way."""
        rng = self._rng
        options = [sentence]
        if edit:
            options += [
                swap_attribute(sentence, name, rng)
                for name in ("side", "zone", "severity", "change")
            ]
        if len(sentence.positives) == 1:
            concept = sentence.positives[0].concept
            kinship = corpus_schema().concepts.kinship
            others = self._by_concept[_kind(sentence)]
            if edit == "reworded":
                related = (
                    alike
                    for alike in self._by_concept.values()
                    if alike and kinship(concept, alike[0].positives[0].concept)
                )
                others = rng.choice([others, *related])
            others = rng.sample(others, min(len(others), _REWORDINGS))
            options += [*others, *(swap_attribute(other, "side", rng) for other in others)]
            options += [s for s in self._some(self._findings, 60) if _explains(s, concept)]
        labelled = [
            _Statement(option, sentence, count_errors(option, sentence))
            for option in options
            if option.positives
        ]

        def misfit(statement: _Statement) -> float:
            wanted = min(statement.errors[edit], 1) if edit else 0
            stale = statement.sentence is sentence
            renamed = edit == "reworded" and _concepts(statement.sentence) != _concepts(sentence)
            return sum(statement.errors.values()) - 3 * wanted - 1.5 * renamed + 0.3 * stale

        return min(labelled, key=misfit, default=_Statement(sentence, sentence, errors_of()))

    def _some(self, pool: Sequence[MarkedSentence], count: int) -> list[MarkedSentence]:
        return self._rng.sample(pool, min(len(pool), count))

    def _unrelated(
        self, pool: Sequence[MarkedSentence], present: Sequence[MarkedSentence]
    ) -> list[MarkedSentence]:
        """One sentence that neither repeats nor contradicts those present, if one turns up."""
        for _ in range(_ATTEMPTS if pool else 0):
            sentence = self._rng.choice(pool)
            if not any(_interfere(sentence, other) for other in present):
                return [sentence]
        return []

    def _impression(
        self, reference: _Reference, statements: Sequence[_Statement], fails: set[str]
    ) -> list[str] | None:
        if reference.impression is None:
            return None
        chosen = [
            s
            for s in statements
            if s.original in reference.impression
            or (s.original is None and any(s.errors.values()) and self._rng.random() < 0.4)
        ]
        if any(count >= 0.5 for statement in chosen for count in statement.errors.values()):
            fails.add("impression_consistency")
        said = [statement.sentence for statement in chosen if statement.sentence]
        if _organs(said) != _organs(reference.impression):
            fails.add("impression_organs")
        return [sentence.text for sentence in said]

    def _history(self, history: MarkedSentence | None, fails: set[str]) -> MarkedSentence | None:
        if history is None:
            return None
        draw = self._rng.random()
        topic = history.topic if draw < 0.6 else self._rng.choice(sorted(self._histories))
        if draw > 0.85 or topic != history.topic:
            fails.add("clinical_history")
        return None if draw > 0.85 else self._rng.choice(self._histories[topic])

    def _faulty(self, present: Sequence[MarkedSentence], fails: set[str]) -> list[MarkedSentence]:
        faulty = []
        if self._rng.random() < 0.15 and (lay := self._unrelated(self._lay, present)):
            fails.add("terminology")
            faulty += lay
        if self._rng.random() < 0.15:
            plain = (
                s for s in self._some(self._normals, 40) if not s.marks and len(s.text.split()) > 5
            )
            if sentence := next(plain, None):
                fails.add("grammar")
                faulty.append(replace(sentence, text=garble(sentence.text, self._rng)))
        return faulty

    def _write(
        self,
        history: MarkedSentence | None,
        findings: Sequence[MarkedSentence],
        faulty: Sequence[MarkedSentence],
        impression: Sequence[str] | None,
    ) -> str:
        sentences = [*findings, *faulty]
        short = [s for s in self._some(self._normals, 20) if len(s.text) < 90] or self._normals
        for _ in range(self._rng.randint(1, 3)):
            sentences += self._unrelated(short, sentences)
        body = " ".join(sentence.text for sentence in self._rng.sample(sentences, len(sentences)))
        if impression is None:
            return body
        opening = f"History: {history.text}\n" if history else ""
        closing = " ".join(impression) or "No acute abnormality."
        return f"{opening}Findings: {body}\nImpression: {closing}"


def injected_cases(count: int, seed: int, validation: bool = False) -> list[Case]:
    """Cases of each region in turn. Chest radiographs, the commonest use, take two turns."""
    injectors = {region: Injector(seed, validation, region) for region in REGIONS}
    return [injectors[region].case() for region in islice(cycle([*REGIONS, REGIONS[0]]), count)]


def _stands_alone(sentence: MarkedSentence) -> bool:
    """Whether it is one whole sentence, whose findings are named and need no context."""
    return (
        sentence.sound
        and sentence.text.endswith(".")
        and ". " not in sentence.text
        and all(_is_plain(mark) for mark in sentence.positives)
    )


def _is_plain(mark: Mark) -> bool:
    concept = mark.concept
    placed = concept.sites or concept.roams or concept.standalone
    return len(mark.concepts) == 1 and bool(placed) and not concept.unlisted


def _kind(sentence: MarkedSentence) -> tuple[str, str]:
    """Sentences about the same observation in the same organ can stand for each other."""
    concept = sentence.positives[0].concept
    return concept.observation, concept.organ


def _says_gone(sentence: MarkedSentence) -> bool:
    return any("gone" in mark.attributes for mark in sentence.marks)


def _is_one_finding(sentence: MarkedSentence) -> bool:
    """One finding, perhaps with its differential."""
    described = [mark for mark in sentence.positives if "dx" not in mark.attributes]
    return len(described) == 1 and not _says_gone(sentence)


def _explains(sentence: MarkedSentence, concept: Concept) -> bool:
    return len(sentence.positives) == 2 and concept in _concepts(sentence)


def _concepts(sentence: MarkedSentence | None) -> set[Concept]:
    return {mark.concept for mark in sentence.positives} if sentence else set()


def _organs(sentences: Sequence[MarkedSentence]) -> set[str]:
    return {concept.organ for sentence in sentences for concept in _concepts(sentence)}


def _interfere(a: MarkedSentence, b: MarkedSentence) -> bool:
    kinship = corpus_schema().concepts.kinship
    return a == b or any(
        kinship(m.concept, n.concept) and not ("no" in m.attributes and "no" in n.attributes)
        for m in a.marks
        for n in b.marks
    )

"""The finding model: read both reports, match their findings, price the differences."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

import torch
from torch import nn

from refine_metric.models.checkpoint import CONFIG, Checkpoint, corrupt
from refine_metric.models.finding.concepts import Hierarchy
from refine_metric.models.finding.differences import Comparison, compare
from refine_metric.models.finding.explaining import explain as explain_difference
from refine_metric.models.finding.matching import Findings, match
from refine_metric.models.finding.mrscore import judgeable_criteria, mrscore_terms
from refine_metric.models.finding.network import ReaderHeads
from refine_metric.models.finding.packed_bert import packed
from refine_metric.models.finding.reader import Reader
from refine_metric.models.finding.report import Report
from refine_metric.models.finding.report_reader import ReportReader
from refine_metric.models.finding.reward import RewardHead
from refine_metric.models.finding.significance import significance, significance_of
from refine_metric.models.finding.terms import CRITERION_OF, Term
from refine_metric.models.judgement import Judgement, Penalty
from refine_metric.models.runtime import Runtime
from refine_metric.models.weights import load_adapted, load_head
from refine_metric.rubrics import MRSCORE_POINTS

_SILENCE = "The prediction is empty, or is not a chest radiograph report."


@dataclass(frozen=True)
class FindingSettings:
    """What a checkpoint's config holds besides its weights."""

    concepts: dict[str, Any]  # the hierarchy that it was trained on
    terms: list[str]  # what the reward head's rows price
    same_meaning: float  # the embedding similarity at which unlisted findings match
    report_credit: float  # the clinical scale's constant for being a report at all

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class FindingHead(nn.Module):
    """Everything in a checkpoint's head file."""

    def __init__(self, reader: ReaderHeads, reward: RewardHead) -> None:
        super().__init__()
        self.reader, self.reward = reader, reward


@dataclass(frozen=True)
class Analysis:
    """One pair, compared but not yet priced."""

    prediction: Report
    reference: Report
    silent: bool
    comparison: Comparison
    terms: list[Term]


class FindingModel:
    def __init__(self, reader: Reader, reward: RewardHead, settings: FindingSettings) -> None:
        self.reader, self.reward, self.settings = reader, reward, settings
        self.hierarchy = reader.hierarchy
        self._reports = ReportReader(reader, settings.same_meaning)

    @classmethod
    def load(cls, checkpoint: Checkpoint, runtime: Runtime) -> "FindingModel":
        try:
            settings = FindingSettings(**checkpoint.config.settings)
            hierarchy = Hierarchy(settings.concepts)
        except (AttributeError, TypeError, ValueError) as error:
            raise corrupt(checkpoint.folder / CONFIG) from error
        adapted, tokenizer = load_adapted(checkpoint)
        backbone = adapted.merge_and_unload()
        head = FindingHead(
            ReaderHeads(backbone.config.hidden_size, hierarchy), RewardHead(settings.terms)
        )
        load_head(checkpoint, head.eval().requires_grad_(False))
        reader = Reader(
            runtime.place(packed(backbone)),
            tokenizer,
            head.reader.to(runtime.device),
            hierarchy,
            runtime,
        )
        return cls(reader, head.reward, settings)

    def read(self, texts: Iterable[str]) -> dict[str, Report]:
        """Each distinct text's sentences and findings."""
        return self._reports.read(texts)

    def forget(self) -> None:
        """Drop every report and sentence that was read."""
        self._reports.forget()

    def analyse(
        self, predictions: Sequence[str], references: Sequence[str], criteria: Sequence[str]
    ) -> list[Analysis]:
        reports = self.read([*predictions, *references])
        self._reports.keep(reports[text] for text in dict.fromkeys(references))
        pairs = [(reports[p], reports[r]) for p, r in zip(predictions, references, strict=True)]
        silent = [prediction.is_silent(reference) for prediction, reference in pairs]
        wholes = self._compare(
            [
                (() if quiet else p.findings, r.findings)
                for (p, r), quiet in zip(pairs, silent, strict=True)
            ]
        )
        terms = [[Term(CRITERION_OF[d.kind], d) for d in whole.differences] for whole in wholes]
        if not MRSCORE_POINTS.keys().isdisjoint(criteria):
            impressions = self._compare(
                [
                    (p.impression, r.impression) if r.section("impression") else ((), ())
                    for p, r in pairs
                ]
            )
            for own, pair, quiet, whole, impression in zip(
                terms, pairs, silent, wholes, impressions, strict=True
            ):
                if not quiet:
                    own += mrscore_terms(*pair, whole.differences, impression.differences)
        return [
            Analysis(*pair, quiet, whole, [term for term in own if term.criterion in criteria])
            for pair, quiet, whole, own in zip(pairs, silent, wholes, terms, strict=True)
        ]

    def _compare(self, pairs: Sequence[tuple[Findings, Findings]]) -> list[Comparison]:
        matchings = match(pairs, self.hierarchy, self.settings.same_meaning)
        return [compare(*pair, matching) for pair, matching in zip(pairs, matchings, strict=True)]

    def judge(
        self,
        predictions: Sequence[str],
        references: Sequence[str],
        criteria: Sequence[str],
        *,
        clinical: bool = False,
        explain: bool = False,
    ) -> list[Judgement]:
        analyses = self.analyse(predictions, references, criteria)
        with torch.inference_mode(), torch.autocast("cpu", enabled=False):
            costs = iter(
                self.reward.costs(self.reward.tensors([a.terms for a in analyses])).tolist()
            )
        return [
            self._judgement(
                analysis, list(islice(costs, len(analysis.terms))), criteria, clinical, explain
            )
            for analysis in analyses
        ]

    def _judgement(
        self,
        analysis: Analysis,
        costs: list[float],
        criteria: Sequence[str],
        clinical: bool,
        explain: bool,
    ) -> Judgement:
        prediction, reference, terms = analysis.prediction, analysis.reference, analysis.terms
        matched = 0.0
        if clinical:
            costs = [
                cost * significance_of(term.difference)
                for term, cost in zip(terms, costs, strict=True)
            ]
            credits = (
                significance(finding) * credit for finding, credit in analysis.comparison.credits
            )
            matched = 0.0 if analysis.silent else self.settings.report_credit + sum(credits)
        sums: dict[str, float] = defaultdict(float)
        for term, cost in zip(terms, costs, strict=True):
            sums[term.criterion] += cost
        lost = {
            name: MRSCORE_POINTS[name] * -math.expm1(-total) if name in MRSCORE_POINTS else total
            for name, total in sums.items()
        }
        penalties = [
            explain_difference(
                name, cost * lost[name] / sums[name], difference, prediction.text, reference.text
            )
            for (name, difference), cost in zip(terms, costs, strict=True)
            if explain and cost
        ]
        for name in ("omitted_finding", *judgeable_criteria(reference)) if analysis.silent else ():
            penalty = MRSCORE_POINTS.get(name, 1.0)
            lost[name] = lost.get(name, 0.0) + penalty
            penalties += [
                Penalty(name, penalty, _SILENCE, None, (0, len(reference.text)))
            ] * explain
        rewards = {name: MRSCORE_POINTS.get(name, 0.0) - lost.get(name, 0.0) for name in criteria}
        flags = ("out_of_scope",) if prediction.out_of_scope or reference.out_of_scope else ()
        return Judgement(rewards, matched, flags, tuple(penalties))

"""The finding model: read both reports, match their findings, price the differences."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import islice

import torch
from torch import nn

from refine_metric.models.checkpoint import Checkpoint
from refine_metric.models.finding.compare.analysis import Analysis, analyse
from refine_metric.models.finding.price.judging import judgement_of
from refine_metric.models.finding.price.reward import RewardHead
from refine_metric.models.finding.read.encoder import encoder_of
from refine_metric.models.finding.read.network import ReaderHeads
from refine_metric.models.finding.read.reader import Reader
from refine_metric.models.finding.read.report import Report
from refine_metric.models.finding.read.report_reader import ReportReader
from refine_metric.models.finding.settings import FindingSettings
from refine_metric.models.judgement import Judgement
from refine_metric.models.runtime import Runtime
from refine_metric.models.weights import load_adapted, load_head


class FindingHead(nn.Module):
    """Everything in a checkpoint's head file."""

    def __init__(self, reader: ReaderHeads, reward: RewardHead) -> None:
        super().__init__()
        self.reader, self.reward = reader, reward

    @classmethod
    def load(cls, checkpoint: Checkpoint, settings: FindingSettings, hidden: int) -> "FindingHead":
        schema = settings.schema
        head = cls(
            ReaderHeads(hidden, schema, settings.spelling_buckets), RewardHead(schema.terms.priced)
        )
        load_head(checkpoint, head.eval().requires_grad_(False))
        return head


class FindingModel:
    def __init__(self, reader: Reader, reward: RewardHead) -> None:
        self.reader, self.reward, self.schema = reader, reward, reader.schema
        self._reports = ReportReader(reader)

    @classmethod
    def load(cls, checkpoint: Checkpoint, runtime: Runtime) -> "FindingModel":
        settings = FindingSettings.of(checkpoint)
        adapted, tokenizer = load_adapted(checkpoint)
        backbone = adapted.merge_and_unload()
        head = FindingHead.load(checkpoint, settings, backbone.config.hidden_size)
        heads = head.reader.to(runtime.device)
        placed = encoder_of(backbone, runtime)
        return cls(Reader(placed, tokenizer, heads, settings.schema, runtime), head.reward)

    def with_constants(self, **values: float) -> "FindingModel":
        """The same weights and readings under other constants of the rules after reading."""
        reader = copy(self.reader)
        reader.schema = self.schema.with_constants(**values)
        return FindingModel(reader, self.reward)

    def read(self, texts: Iterable[str]) -> dict[str, Report]:
        """Each distinct text's sentences and findings."""
        return self._reports.read(texts)

    def forget(self) -> None:
        """Drop every report and sentence that was read."""
        self._reports.forget()

    def analyse(
        self, predictions: Sequence[str], references: Sequence[str], criteria: Sequence[str]
    ) -> list[Analysis]:
        """Each pair, compared on these criteria but not yet priced."""
        reports = self.read([*predictions, *references])
        self._reports.keep(reports[text] for text in dict.fromkeys(references))
        return [
            analyse(reports[prediction], reports[reference], criteria)
            for prediction, reference in zip(predictions, references, strict=True)
        ]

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
        return self.price(analyses, criteria, clinical=clinical, explain=explain)

    def price(
        self,
        analyses: Sequence[Analysis],
        criteria: Sequence[str],
        *,
        clinical: bool = False,
        explain: bool = False,
    ) -> list[Judgement]:
        """The second half of ``judge``, for pairs that ``analyse`` has compared."""
        with torch.inference_mode(), torch.autocast("cpu", enabled=False):
            terms = self.reward.tensors([analysis.terms for analysis in analyses])
            costs = iter(self.reward.costs(terms).tolist())
        return [
            judgement_of(one, list(islice(costs, len(one.terms))), criteria, clinical, explain)
            for one in analyses
        ]

"""The bundled extractor: the finding model's readings as labels. It is no paper's own."""

from collections.abc import Iterable
from functools import cached_property

from refine_metric.labels.extractor import Labelled
from refine_metric.labels.label_set import LabelSet, least_certainties, policy_name
from refine_metric.labels.mapping import ReadingLabeller, mapping_for
from refine_metric.llm import request_key
from refine_metric.scoring.collector import collector_paused
from refine_metric.scoring.model_source import ModelSource
from refine_metric.scoring.options import Options


class BundledExtractor:
    def __init__(self, label_set: LabelSet, options: Options, source: ModelSource) -> None:
        self.names = label_set.names
        self._label_set, self._options, self._source = label_set, options, source
        self._least = least_certainties(options.uncertain, label_set.counts)

    @cached_property
    def signature(self) -> str:
        checkpoint, counts = self._source.checkpoint, self._label_set.counts
        return (
            f"extractor:bundled-not-the-papers|model:{checkpoint.fingerprint}"
            f"|mapping:{request_key(mapping_for(self._label_set, checkpoint), counts)[:8]}"
            f"|precision:{self._options.arithmetic}|uncertain:{policy_name(self._least, counts)}"
        )

    def extract(self, texts: Iterable[str], sentences: bool = False) -> dict[str, Labelled]:
        """The supporting sentences cost nothing here, so they are always given."""
        labeller = self._labeller
        with collector_paused():
            reports = self._source.finding_model.read(texts)
            return {text: labeller.label(report) for text, report in reports.items()}

    @cached_property
    def _labeller(self) -> ReadingLabeller:
        return ReadingLabeller(
            mapping_for(self._label_set, self._source.checkpoint),
            self._source.finding_model.schema,
            self._least,
            self._label_set.no_finding,
        )

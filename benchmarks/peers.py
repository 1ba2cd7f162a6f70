"""The text metrics that the benchmarks show beside ours: pip install ".[benchmarks]"."""

from collections.abc import Sequence

import numpy as np

from refine_metric.extras import import_extra


def peer_scores(predictions: Sequence[str], references: Sequence[str]) -> dict[str, np.ndarray]:
    """Each metric's score for each pair. Higher is better."""
    bleu = import_extra("sacrebleu", "benchmarks").BLEU(lowercase=True, effective_order=True)
    rouge = import_extra("rouge_score.rouge_scorer", "benchmarks").RougeScorer(["rougeL"])
    *_, bert_f1 = import_extra("bert_score", "benchmarks").score(
        list(predictions),
        list(references),
        model_type="distilbert/distilbert-base-uncased",
        num_layers=5,
        batch_size=8,
    )
    pairs = list(zip(predictions, references, strict=True))
    return {
        "BLEU-4": np.array([bleu.sentence_score(p, [r]).score for p, r in pairs]),
        "ROUGE-L": np.array([rouge.score(r, p)["rougeL"].fmeasure for p, r in pairs]),
        "BERTScore": bert_f1.numpy(),
    }

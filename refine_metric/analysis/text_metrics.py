"""BLEU, ROUGE-L and CIDEr, from pycocoevalcap, which is what report generation papers print."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.metadata import version

import numpy as np

from refine_metric.analysis.column import Column, Field
from refine_metric.analysis.tally import Tally
from refine_metric.extras import import_extra
from refine_metric.scoring.rows import Row, is_blank
from refine_metric.text.markup import plain_text

_ORDERS = 4
TITLES = {
    **{f"bleu{order}": f"BLEU-{order}" for order in range(1, _ORDERS + 1)},
    "rouge_l": "ROUGE-L",
    "cider": "CIDEr",
}

_WORD = r"\w+(?:(?:[-'/]|(?<=\d)\.(?=\d))\w+)*"  # "x-ray" and "2.5" are one each
TOKENIZERS: dict[str, Callable[[str], str]] = {
    "words": lambda text: " ".join(re.findall(rf"{_WORD}|\S", plain_text(text).lower())),
    "no-punctuation": lambda text: " ".join(re.findall(_WORD, plain_text(text).lower())),
    "whitespace": str,  # untouched, as papers pass it: ROUGE-L counts a doubled space as a token
}

_TINY, _SMALL = 1e-15, 1e-9  # what pycocoevalcap adds above and below each of BLEU's ratios

_Pair = tuple[str, tuple[str, ...]]  # a prediction and its references, as tokens between spaces


class TextMetrics:
    """The three metrics under one tokenisation. Each distinct text is tokenised once.

    Args:
        tokenizer: one of ``TOKENIZERS``.
    """

    def __init__(self, tokenizer: str) -> None:
        import_extra("pycocoevalcap", "text")
        from pycocoevalcap.bleu.bleu_scorer import cook_refs
        from pycocoevalcap.rouge.rouge import Rouge

        self._signature = f"tok:{tokenizer}|pycocoevalcap:{version('pycocoevalcap')}"
        self._tokens = cache(TOKENIZERS[tokenizer])
        self._bleu = cache(partial(_bleu_counts, cache(cook_refs)))
        self._rouge = cache(lambda pair: Rouge().calc_score([pair[0]], pair[1]))

    def column(self, name: str, rows: Field[Sequence[Row]]) -> Column:
        """The metric ``name``, one of ``TITLES``, of each system's ``rows``."""
        tallies = rows.map(partial(self._tally, name))
        return Column.of_tallies(TITLES[name], f"{name}|{self._signature}", tallies)

    def _tally(self, name: str, rows: Sequence[Row]) -> Tally:
        scored = np.array([bool(row.references) for row in rows])
        pairs = [self._pair(row) for row in rows if row.references]
        if name.startswith("bleu"):
            counts = np.zeros((len(rows), 2 * _ORDERS + 3))
            counts[scored] = [self._bleu(pair) for pair in pairs]
            return Tally.of_total(counts, partial(_corpus_bleu, int(name[-1])))
        scores = np.full(len(rows), np.nan)
        scores[scored] = _cider(pairs) if name == "cider" else list(map(self._rouge, pairs))
        return Tally.of_scores(scores)

    def _pair(self, row: Row) -> _Pair:
        references = (self._tokens(text) for text in row.references if not is_blank(text))
        return self._tokens(row.prediction), tuple(references)


def _bleu_counts(cook_references: Callable[[tuple[str, ...]], object], pair: _Pair) -> list[int]:
    """The matched and the predicted n-grams of each order, both lengths, and 1 for the row."""
    from pycocoevalcap.bleu.bleu_scorer import cook_test

    cooked = cook_test(pair[0], cook_references(pair[1]), eff="closest")
    return [*cooked["correct"], *cooked["guess"], cooked["testlen"], cooked["reflen"], 1]


def _corpus_bleu(order: int, sums: np.ndarray) -> np.ndarray:
    """pycocoevalcap's last step, for thousands of resamples of its counts at once."""
    precisions = (sums[..., :order] + _TINY) / (sums[..., _ORDERS : _ORDERS + order] + _SMALL)
    brevity = np.minimum((sums[..., -3] + _TINY) / (sums[..., -2] + _SMALL), 1)
    return precisions.prod(-1) ** (1 / order) * np.exp(1 - 1 / brevity)


def _cider(pairs: Sequence[_Pair]) -> np.ndarray:
    from pycocoevalcap.cider.cider_scorer import CiderScorer

    if not any(text for _, references in pairs for text in references):
        raise ValueError("CIDEr needs words, and the references have none.")
    scorer = CiderScorer()
    for pair in pairs:
        scorer += pair
    return scorer.compute_score()[1]

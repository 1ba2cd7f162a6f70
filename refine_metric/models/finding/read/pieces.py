"""From sentences' words to the backbone's tokens."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from refine_metric.text.sentences import Words

_MAX_TOKENS = 510  # BERT's positions, less its two special tokens


class WordPieces:
    """Token ids of sentences, tokenising each distinct word once."""

    def __init__(self, tokenizer: Any, sentences: Iterable[Words]) -> None:
        distinct = list({word for words in sentences for word in words})
        encoded = tokenizer(distinct, add_special_tokens=False, verbose=False)["input_ids"]
        self._ids: Mapping[str, list[int]] = {
            word: ids or [tokenizer.unk_token_id]
            for word, ids in zip(distinct, encoded, strict=True)
        }
        self._first, self._last = tokenizer.cls_token_id, tokenizer.sep_token_id

    def _pieces(self, words: Words) -> list[list[int]]:
        pieces = [self._ids[word] for word in words]
        if sum(map(len, pieces)) <= _MAX_TOKENS:
            return pieces
        return [piece[: _MAX_TOKENS // len(words)] for piece in pieces]

    def length(self, words: Words) -> int:
        return sum(map(len, self._pieces(words))) + 2

    def batch(self, sentences: Sequence[Words]) -> dict[str, Tensor]:
        rows = [self._pieces(words) for words in sentences]
        longest = max(sum(map(len, pieces)) for pieces in rows) + 2
        ids, owners = np.zeros((2, len(rows), longest), dtype=np.int64)
        for row, pieces in enumerate(rows):
            tokens = [self._first, *(token for piece in pieces for token in piece), self._last]
            ids[row, : len(tokens)] = tokens
            owners[row, : len(tokens)] = [
                -1,
                *(n for n, piece in enumerate(pieces, 1) for _ in piece),
                -1,
            ]
        return {
            "input_ids": torch.from_numpy(ids),  # [sentences, tokens]
            "owners": torch.from_numpy(owners),  # each token's word, from 1; 0 pads, -1 is special
            "word_numbers": torch.arange(1, max(map(len, sentences)) + 1),
        }

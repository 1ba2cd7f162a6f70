"""From sentences' words to the backbone's tokens."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, count, pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor

from refine_metric.text.sentences import Words

_MAX_TOKENS = 510  # BERT's positions, less its two special tokens
_MOST_WORDS = 20_000  # about 250 bytes each

KnownPieces = dict[str, tuple[int, ...]]  # the token ids of words that were met before


class WordPieces:
    """Token ids of sentences, tokenising each distinct word once.

    Pass the same ``known`` with each set of sentences, and it is kept up with their recent words.
    """

    def __init__(
        self, tokenizer: Any, sentences: Iterable[Words], known: KnownPieces | None = None
    ) -> None:
        known = {} if known is None else known
        distinct = list(set(chain.from_iterable(sentences)))
        if new := [word for word in distinct if word not in known]:
            known.update(zip(new, _tokenise(tokenizer, new), strict=True))
        pieces = list(map(known.__getitem__, distinct))
        if len(known) > _MOST_WORDS:
            known.clear()  # cheaper than keeping an order, and the common ones are soon back
        ids = np.fromiter(chain.from_iterable(pieces), np.int64)
        counts = np.fromiter(map(len, pieces), np.int64)
        # The pieces of the word with number n are _ids[_starts[n]:][:_counts[n]].
        self._numbers = dict(zip(distinct, count()))
        self._ids, self._starts, self._counts = ids, counts.cumsum() - counts, counts
        self._count_of: dict[str, int] = dict(zip(distinct, counts.tolist(), strict=True))
        self._first, self._last = tokenizer.cls_token_id, tokenizer.sep_token_id

    def length(self, words: Words) -> int:
        tokens = sum(map(self._count_of.__getitem__, words))
        if tokens > _MAX_TOKENS:
            tokens = sum(min(self._count_of[word], _MAX_TOKENS // len(words)) for word in words)
        return tokens + 2

    def batch(self, sentences: Sequence[Words]) -> dict[str, Tensor]:
        sizes = np.array(list(map(len, sentences)))  # [sentences]
        is_word = np.arange(sizes.max()) < sizes[:, None]  # [sentences, words]
        every = map(self._numbers.__getitem__, chain.from_iterable(sentences))
        numbers = np.fromiter(every, np.int64, sizes.sum())
        counts = np.zeros(is_word.shape, dtype=np.int64)  # of each word's pieces
        counts[is_word] = self._counts[numbers]
        for row in np.flatnonzero(counts.sum(1) > _MAX_TOKENS):
            counts[row] = counts[row].clip(max=_MAX_TOKENS // sizes[row])
        lengths, pieces = counts.sum(1), counts[is_word]

        ids, owners = np.zeros((2, len(sentences), lengths.max() + 2), dtype=np.int64)
        is_piece = np.arange(lengths.max()) < lengths[:, None]  # [sentences, tokens - 2]
        shifts = self._starts[numbers] - (pieces.cumsum() - pieces)
        ids[:, 1:-1][is_piece] = self._ids[shifts.repeat(pieces) + np.arange(pieces.sum())]
        owners[:, 1:-1][is_piece] = is_word.nonzero()[1].repeat(pieces) + 1
        ends = np.arange(len(sentences)), lengths + 1
        ids[:, 0], ids[ends] = self._first, self._last
        owners[:, 0] = owners[ends] = -1
        return {
            "input_ids": torch.from_numpy(ids),  # [sentences, tokens]
            "owners": torch.from_numpy(owners),  # each token's word, from 1; 0 pads, -1 is special
            "word_numbers": torch.arange(1, is_word.shape[1] + 1),
        }


def _tokenise(tokenizer: Any, words: list[str]) -> list[tuple[int, ...]]:
    """Each word's pieces. It has one at least."""
    # One sequence through the Rust tokenizer costs a fraction of a sequence for each word.
    backend = tokenizer.backend_tokenizer
    backend.no_truncation()
    backend.no_padding()
    encoded = backend.encode(words, is_pretokenized=True, add_special_tokens=False)
    counts = np.bincount(np.array(encoded.word_ids, dtype=np.int64), minlength=len(words))
    ids, unknown = tuple(encoded.ids), (tokenizer.unk_token_id,)
    bounds = pairwise(accumulate(counts.tolist(), initial=0))
    return [ids[start:end] or unknown for start, end in bounds]

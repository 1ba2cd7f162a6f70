"""Seeded mixtures of markup and report text: the text step neither crashes nor slows down."""

import os
import random
import time
import timeit

from refine_metric.text.markup import plain_text
from refine_metric.text.sentences import split_sentences

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
PIECES = [
    *"<>[]{}()\"'\\&*#-.,:;?|`/=_ \n\r\t\0\xa0\u0301\u200b\ufeff\ud83d\u0130\ufb01\u00bd\u80ba",
    *"<think> </think> <answer> </answer> <b> <br> <li> <!-- --> <|im_end|> <unused94>".split(),
    *'<obj> <box> <x12> &amp; &#0; &#x110000; \\n \\u00e9 \\ud83d {"a": [" "] null ``` **'.split(),
    *("Findings:", "History: ", "No evidence of:", "1. ", "0 . 5 cm", "L4-5", "Rt. ", "\n\n"),
    *("no ", "left effusion", "Effusion: No\n", "1e999", "9" * 30),
]


def mixture(chance, most):
    return "".join(chance.choices(PIECES, k=chance.randint(1, most)))


def read(text):
    plain_text(text)
    return split_sentences(text)


def test_any_mixture_gives_sentences_that_lie_in_the_text():
    chance = random.Random(0)
    for _ in range(10 * ROUNDS):
        text = mixture(chance, 30)
        for sentence in read(text):
            assert 0 <= sentence.start < sentence.end <= len(text), ascii(text)
            assert len(sentence.word_spans(text)) == len(sentence.words), ascii(text)


def test_time_is_linear_in_any_repeated_mixture():
    def seconds(piece, length):
        text = piece * (length // len(piece) + 1)
        return timeit.timeit(lambda: read(text), timer=time.process_time, number=1)

    chance = random.Random(0)
    for _ in range(ROUNDS // 2):
        piece = mixture(chance, 4)
        # Quadratic time would take 256 times as long.
        assert seconds(piece, 16_000) < 60 * seconds(piece, 1_000) + 0.1, ascii(piece)

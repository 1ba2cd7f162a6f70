import pytest
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import PreTrainedTokenizerFast

from refine_metric.models.finding.read.pieces import WordPieces

VOCABULARY = "[PAD] [UNK] [CLS] [SEP] no eff ##usion a ##a".split()


@pytest.fixture
def tokenizer():
    core = Tokenizer(models.WordPiece({piece: n for n, piece in enumerate(VOCABULARY)}))
    core.normalizer = normalizers.BertNormalizer()
    core.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    core.enable_truncation(2)  # published tokenizers come with such settings
    core.enable_padding(length=16)
    special = {"unk_token": "[UNK]", "cls_token": "[CLS]", "sep_token": "[SEP]"}
    return PreTrainedTokenizerFast(tokenizer_object=core, **special)


def spelled(row):
    return " ".join(VOCABULARY[n] for n in row)


def test_each_piece_knows_its_word_and_short_rows_are_padded(tokenizer):
    sentences = [("effusion",), ("no", "effusion", "no")]
    pieces = WordPieces(tokenizer, sentences)
    batch = pieces.batch(sentences)
    assert list(map(spelled, batch["input_ids"])) == [
        "[CLS] eff ##usion [SEP] [PAD] [PAD]",
        "[CLS] no eff ##usion no [SEP]",
    ]
    assert batch["owners"].tolist() == [[-1, 1, 1, -1, 0, 0], [-1, 1, 2, 2, 3, -1]]
    assert batch["word_numbers"].tolist() == [1, 2, 3]
    assert list(map(pieces.length, sentences)) == [4, 6]


def test_a_word_that_the_tokenizer_drops_is_unknown(tokenizer):
    words = ("\x7f", "effusion", "\u0301", "no")
    (row,) = WordPieces(tokenizer, [words]).batch([words])["input_ids"]
    assert spelled(row) == "[CLS] [UNK] eff ##usion [UNK] no [SEP]"


def test_the_words_of_an_overlong_sentence_share_the_positions(tokenizer):
    long, short = ("a" * 90,) * 9 + ("no",), ("a" * 90,)
    pieces = WordPieces(tokenizer, [long, short])
    owners = pieces.batch([long, short])["owners"].tolist()
    assert [owners[0].count(word) for word in range(1, 11)] == [51] * 9 + [1]
    assert owners[1].count(1) == 90
    assert pieces.length(long) == len(owners[0]) == 462


def test_remembered_words_get_the_same_pieces(tokenizer):
    known, sentences = {}, [("no", "cholelithiasis"), ("mild", "cholelithiasis", "\u200b")]
    WordPieces(tokenizer, sentences[:1], known)
    assert known.keys() == {"no", "cholelithiasis"}
    again, fresh = (WordPieces(tokenizer, sentences, own).batch(sentences) for own in (known, None))
    assert again["input_ids"].tolist() == fresh["input_ids"].tolist()


def test_only_so_many_words_are_remembered(tokenizer):
    known, sentences = {}, [(str(number),) for number in range(20_001)]
    pieces = WordPieces(tokenizer, sentences, known)
    assert len(known) <= 20_000
    assert pieces.length(("7",)) == 3

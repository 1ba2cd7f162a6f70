import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.models.finding.concepts import Hierarchy, Kinship
from refine_metric.synthetic.check import main as check
from refine_metric.synthetic.corpus_files import (
    HELD_OUT_CONCEPTS,
    corpus_cases,
    corpus_sentences,
    finishing_sentences,
    hierarchy,
)
from refine_metric.synthetic.marks import parse_line


def test_the_corpus_is_as_wide_as_the_docs_say():
    chest = [s for s in corpus_sentences() + corpus_sentences(True) if s.kind == "chest"]
    assert len(hierarchy()) >= 150
    assert len(chest) >= 10_000
    assert sum(len(s.text.split()) > 20 for s in chest) >= len(chest) / 4
    assert sum(len(case.candidates) for case in corpus_cases() + corpus_cases(True)) >= 600


def test_validation_text_and_held_out_concepts_are_never_trained_on():
    trained = [*corpus_sentences(), *finishing_sentences()]
    held_out = corpus_sentences(validation=True)
    assert not {s.text.lower() for s in trained} & {s.text.lower() for s in held_out}
    assert not {c.reference for c in corpus_cases()} & {c.reference for c in corpus_cases(True)}
    assert not {mark.concept for s in trained for mark in s.marks} & set(HELD_OUT_CONCEPTS)
    assert {mark.concept for s in held_out for mark in s.marks} >= set(HELD_OUT_CONCEPTS)


@pytest.mark.parametrize(
    ("first", "second", "kinship"),
    [
        ("opacity", "pneumonia", Kinship.VAGUER),
        ("picc", "central_line", Kinship.FINER),
        ("hyperinflation", "emphysema", Kinship.SIGN),
        ("emphysema", "hyperinflation", Kinship.DIAGNOSIS),
        ("scarring", "atelectasis", Kinship.NEAR),
        ("effusion", "pneumothorax", Kinship.NONE),
    ],
)
def test_concepts_relate_as_the_hierarchy_says(first, second, kinship):
    concepts = hierarchy()
    assert concepts.kinship[concepts.index[first], concepts.index[second]] == kinship


def test_a_concept_cannot_be_its_own_ancestor():
    loop = {
        name: {"significance": 1, "means": name, "parent": other} for name, other in ("ab", "ba")
    }
    with pytest.raises(ValueError, match="own ancestor"):
        Hierarchy({"lungs": loop})


@given(st.text("ab ,.", max_size=9), st.text("abc", min_size=1), st.text("ab ,.", max_size=9))
def test_a_mark_indexes_the_plain_sentence(before, name, after):
    sentence = parse_line(f"{before}[{name}|mass,left]{after}", hierarchy())
    (mark,) = sentence.marks
    assert sentence.text == before + name + after
    assert (sentence.text[mark.start : mark.end], mark.choice("side")) == (name, "left")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("[x|masss]", "unknown concept"),
        ("[x|mass,port]", "unknown attribute"),
        ("[x|mass,left,right]", "more than one side"),
        ("[x|mass,gone]", "goes with 'no'"),
        ("[x|mass,left", "not closed"),
        ("{aside} [x|mass]", "takes no marks"),
        ("{note} x", "unknown prefix"),
    ],
)
def test_the_checker_names_the_line_and_its_problem(tmp_path, capsys, line, problem):
    path = tmp_path / "batch.txt"
    path.write_text(f"Fine.\n{line}\n")
    assert check([str(path)]) == 1
    message = capsys.readouterr().err
    assert message.startswith("batch.txt:2:")
    assert problem in message

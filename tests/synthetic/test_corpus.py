import pytest
from hypothesis import given
from hypothesis import strategies as st

from refine_metric.synthetic.check import main as check
from refine_metric.synthetic.corpus_files import (
    HELD_OUT_CONCEPTS,
    corpus_cases,
    corpus_schema,
    corpus_sentences,
)
from refine_metric.synthetic.marks import parse_line


def test_validation_text_and_held_out_concepts_are_never_trained_on():
    trained = corpus_sentences()
    held_out = corpus_sentences(validation=True)
    assert not {s.text.lower() for s in trained} & {s.text.lower() for s in held_out}
    assert not {c.reference for c in corpus_cases()} & {c.reference for c in corpus_cases(True)}
    assert not {mark.concept.name for s in trained for mark in s.marks} & set(HELD_OUT_CONCEPTS)
    assert {mark.concept.name for s in held_out for mark in s.marks} >= set(HELD_OUT_CONCEPTS)


def test_a_name_is_short_for_an_observation_at_a_site():
    short, long = (
        parse_line(f"[x|{m}]", corpus_schema()) for m in ("gallstones", "calculus,gallbladder")
    )
    assert short == long


def test_prefixes_give_a_sentence_its_kind_traits_and_sites():
    alone, reporting = (
        parse_line(line, corpus_schema()) for line in ("{advice} x", "{advice}{normal:lung,rib} x")
    )
    assert (alone.kind, reporting.kind) == ("aside", "report")
    assert (reporting.traits, reporting.sites) == ({"advice"}, {"lung", "rib"})


@given(st.text("ab ,.", max_size=9), st.text("abc", min_size=1), st.text("ab ,.", max_size=9))
def test_a_mark_indexes_the_plain_sentence(before, name, after):
    sentence = parse_line(f"{before}[{name}|mass,left]{after}", corpus_schema())
    (mark,) = sentence.marks
    assert sentence.text == before + name + after
    assert (sentence.text[mark.start : mark.end], mark.attributes) == (name, {"left"})


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("[x|masss]", "unknown observation"),
        ("[x|mass,port]", "unknown attribute"),
        ("[x|mass,left,right]", "more than one side"),
        ("[x|mass,gone]", "goes with 'no'"),
        ("[x|mass,left", "not closed"),
        ("{aside} [x|mass]", "takes no marks"),
        ("{normal:lungs} x", "unknown site"),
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

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import FileWarning, read_pairs, read_reports

pytestmark = pytest.mark.filterwarnings("error::refine_metric.files.FileWarning")
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ANGLE = "Cobb angle 30°."
FILLER = "Clear lungs.\n" * 6000  # more than one block


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)
@given(st.sampled_from(UNICODE), st.text("a é°±µ“”→≥右肺🙂Ã©", max_size=12))
def test_unicode_is_read_exactly_and_with_no_warning(file, encoding, text):
    path = file("a.csv", f"id,report\r\n1,Seen {text}.\r\n".encode(encoding))
    assert read_reports(path).texts == [f"Seen {text}."]


@pytest.mark.parametrize("before", ["", FILLER], ids=["first", "last"])
def test_windows_1252_gets_a_warning_unless_it_is_named(file, before):
    path = file("a.txt", f"{before}{ANGLE}".encode("cp1252"))
    with pytest.warns(FileWarning, match=r"Windows-1252.*--encoding"):
        assert read_reports(path).texts[-1] == ANGLE
    assert read_reports(path, encoding="cp1252").texts[-1] == ANGLE


def test_a_character_across_two_blocks_is_whole(file):
    text = "a" * (2**16 - 1) + "≥"
    assert read_reports(file("a.txt", text)).texts == [text]


def test_two_encodings_in_one_file_get_the_warning(file):
    content = f"report\n{ANGLE}\n{FILLER}".encode("utf-8-sig") + ANGLE.encode("cp1252")
    with pytest.warns(FileWarning, match=r"not Unicode throughout"):
        reports = read_reports(file("a.csv", content))
    assert (reports.text_columns, reports.texts[-1]) == (("report",), ANGLE)


def test_the_flag_leaves_a_unicode_file_beside_it_alone(file):
    content = "id,report\n胸部、1,Clear.\n"
    paths = file("p.csv", content), file("r.csv", content.encode("shift_jis"))
    with pytest.raises(ValueError, match=r"r.csv is neither Unicode nor .* --encoding"):
        read_pairs(*paths)
    assert read_pairs(*paths, encoding="shift_jis").ids == ["胸部、1"]


@pytest.mark.parametrize(
    ("encoding", "message"),
    [("utf-8", "not utf-8 throughout"), ("klingon", "not an encoding"), ("zip", "not an encoding")],
)
def test_a_wrong_encoding_is_refused_and_quotes_no_report(file, encoding, message):
    with pytest.raises(ValueError, match=message) as caught:
        read_reports(file("a.txt", ANGLE.encode("cp1252")), encoding=encoding)
    assert not isinstance(caught.value.__context__, UnicodeError)

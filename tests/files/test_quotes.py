import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import read_table

CELLS = [(row, column) for row in range(4) for column in (-2, -1)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=80)
@given(
    st.sampled_from(["\t", ",", ";", ", "]),
    st.booleans(),
    st.lists(st.sampled_from(CELLS), min_size=2, max_size=2, unique=True).map(sorted),
)
def test_two_stray_quotes_never_merge_cells(file, separator, has_ids, places):
    rows = [[str(n), f"Said {n}.", f"True {n}."][not has_ids :] for n in range(4)]
    (first, opens), (last, closes) = places
    rows[first][opens] = f'"{rows[first][opens]}'
    rows[last][closes] += '"'
    header = ["id", "prediction", "reference"][not has_ids :]
    path = file("a.csv", "\n".join(map(separator.join, [header, *rows])))
    with pytest.raises(ValueError, match=f"line {first + 2} .*--no-quotes"):
        list(read_table(path))
    assert [list(row.values()) for row in read_table(path, quotes=False)] == rows


@pytest.mark.parametrize(
    "row",
    [
        {"prediction": "Heart normal, lungs clear.\nNo effusion.", "reference": "Clear."},
        {"id": "1", "report": "Fractures:\nT11,T12 wedging."},
        {"id": "1", "report": "Lungs, pleura: clear.\nHeart, aorta: normal."},
    ],
)
def test_line_breaks_and_commas_inside_quotes_are_text(file, row):
    csv.writer(text := io.StringIO()).writerows([row, row.values()])
    assert list(read_table(file("a.csv", text.getvalue()))) == [row]


def test_the_flag_says_that_a_doubtful_cell_is_one(file):
    path = file("a.csv", 'id,report\n1,"Nodule:\n2,5 cm."\n')
    with pytest.raises(ValueError, match="--quotes"):
        list(read_table(path))
    assert read_table(path, quotes=True).values("report") == ["Nodule:\n2,5 cm."]

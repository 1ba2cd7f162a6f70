import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from refine_metric.files import Columns, FileWarning, match_rows, read_pairs, read_table

pytestmark = pytest.mark.filterwarnings("error::refine_metric.files.FileWarning")
ORDER = (2, 0, 3, 1)
ROWS = range(4)


def rows(role, order, **columns):
    return [
        {name: make(n) for name, make in columns.items()} | {role: f"Study {n}."} for n in order
    ]


def are_matched(pairs):
    return pairs.predictions == pairs.references


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(
    st.permutations(ROWS),
    st.permutations(ROWS),
    st.sampled_from(
        [
            {"question_id": int},
            {"Path": "scans of 2020/{}.dcm".format},
            {"images": lambda n: [f"{n}a.png", f"{n}b.png"]},
            {"film": "F{}".format, "view": lambda n: "PA", "seconds": lambda n: n + 0.5},
        ]
    ),
)
def test_a_shared_column_of_distinct_values_joins_whatever_its_name(file, first, second, columns):
    left = file("p.json", rows("prediction", first, **columns))
    assert are_matched(read_pairs(left, file("r.json", rows("reference", second, **columns))))


def test_the_same_values_join_under_two_names(file):
    left = file("p.json", rows("prediction", ORDER, filename="{}.png".format))
    with pytest.warns(FileWarning, match="column filename and the column id.*--id-column none"):
        assert are_matched(
            read_pairs(left, file("r.json", {f"{n}.png": f"Study {n}." for n in ROWS}))
        )


SAVERS = {
    "a.csv": pd.DataFrame.to_csv,
    "b.csv": lambda frame, path: frame.rename_axis("Unnamed: 0").to_csv(path),
    "c.parquet": pd.DataFrame.to_parquet,
    "d.json": pd.DataFrame.to_json,
    "e.json": lambda frame, path: frame.to_json(path, orient="split"),
    "f.xlsx": pd.DataFrame.to_excel,
}


@pytest.mark.parametrize("name", SAVERS)
def test_a_pandas_index_joins_in_every_format(tmp_path, name):
    frame = pd.DataFrame({"report": [f"Study {n}." for n in ROWS]})
    paths = tmp_path / f"p{name}", tmp_path / f"r{name}"
    SAVERS[name](frame.iloc[list(ORDER)], paths[0])
    SAVERS[name](frame, paths[1])
    with pytest.warns(FileWarning, match="pandas index"):
        assert are_matched(read_pairs(*paths))
    assert not are_matched(read_pairs(*paths, Columns(id="none")))
    assert read_pairs(paths[1], paths[1]).ids == ["1", "2", "3", "4"]


def test_an_index_that_was_reset_yields_to_a_path_or_to_position(file):
    left = file("p.csv", ",path,pred\n0,b.png,B.\n1,a.png,A.\n")
    assert are_matched(read_pairs(left, file("r.csv", ",path,gt\n0,a.png,A.\n1,b.png,B.\n")))
    assert are_matched(read_pairs(left, file("r.csv", ",gt\n1,B.\n17,A.\n")))


def test_a_shuffled_index_in_one_file_only_gets_a_warning(file):
    with pytest.warns(FileWarning, match="row numbers in .*p.csv are out of order"):
        read_pairs(file("p.csv", ",pred\n1,B.\n0,A.\n"), file("r.txt", "A.\nB.\n"))


def test_an_unfamiliar_id_is_checked_as_any_other(file):
    left = file("p.csv", "path,pred\nb.png,B.\nx.png,X.\n")
    right = file("r.csv", "path,gt\na.png,A.\nb.png,B.\n")
    with pytest.raises(ValueError, match=r"x\.png.*--common-ids"):
        read_pairs(left, right)
    with pytest.warns(FileWarning, match="share no value in the column path"):
        read_pairs(left, file("r.csv", "path,gt\nimg/b.png,B.\nimg/x.png,X.\n"))


@pytest.mark.parametrize(
    ("left", "right", "message"),
    [
        ("scan,film,pred\na,x,A.\nb,y,B.", "scan,film,gt\nb,x,B.\na,y,A.", "any of scan, film"),
        (
            "patient,pred\na,A.\na,B.\nb,C.",
            "patient,gt\nb,C.\na,A.\na,B.",
            "patient shows .* different orders",
        ),
        ("history,pred\nSecret.,A.\nFall.,B.", "history,gt\nFall.,B.\nSecret.,A.", "column none"),
    ],
)
def test_an_order_that_cannot_be_settled_is_refused(file, left, right, message):
    paths = file("p.csv", left), file("r.csv", right)
    with pytest.raises(ValueError, match=message) as caught:
        read_pairs(*paths)
    assert "Secret" not in str(caught.value)
    assert read_pairs(*paths, Columns(id="none")).ids[:2] == ["1", "2"]


def test_reports_scores_and_labels_never_join(file):
    left = file("p.csv", "mine,bleu\nedema,0.5\ngoiter,0.25\n")
    right = file("r.csv", "mine,bleu\ngoiter,0.25\nedema,0.5\n")
    assert read_pairs(left, right, Columns("mine", "mine")).references == ["goiter", "edema"]
    tables = [
        read_table(file(n, c))
        for n, c in (("a.csv", "Edema,Fluid\n0,1\n1,0"), ("b.csv", "Edema,Fluid\n1,0\n0,1"))
    ]
    assert [(a["Edema"], b["Edema"]) for _, a, b in match_rows(*tables)] == [("0", "1"), ("1", "0")]

import json

import pytest

from refine_metric.analysis.ratings import RatingColumns, read_ratings

REPORT = "Small left effusion."


@pytest.fixture
def read(tmp_path):
    def read(header, *rows, **columns):
        lines = [f"reference;prediction;{header}", *(f"{REPORT};Clear lungs.;{r}" for r in rows)]
        (tmp_path / "ratings.csv").write_text("\n".join(lines))
        return read_ratings(tmp_path / "ratings.csv", RatingColumns(**columns))

    return read


def test_usual_names_are_recognised(read):
    ratings = read("Rating;False Finding", "4;0", "2,5;1")
    assert (ratings.kind, ratings.scores.tolist()) == ("rating", [4, 2.5])
    assert {k: v.tolist() for k, v in ratings.criteria.items()} == {("false_finding",): [0, 1]}


def test_higher_is_better_for_counts_and_other_metrics(read):
    ratings = read(
        "error count;bleu;radcliq",
        "3;0.1;2",
        "0;0.9;1",
        metrics=["bleu"],
        lower_metrics=["radcliq"],
    )
    assert (ratings.kind, ratings.scores.tolist()) == ("errors", [-3, 0])
    assert {k: v.tolist() for k, v in ratings.metrics.items()} == {
        "bleu": [0.1, 0.9],
        "radcliq": [-2, -1],
    }


def test_raters_are_averaged_and_unrated_rows_are_left_out(read):
    with pytest.warns(UserWarning, match="leaving out row 2, with no rating"):
        ratings = read(
            "a;b;patient", "4;5;7", ";;", "NA;2;8.0", rating=["a", "b"], cluster="patient"
        )
    assert (ratings.scores.tolist(), ratings.clusters, len(ratings)) == ([4.5, 2], ["7", "8"], 2)


def test_criteria_add_up_when_there_is_no_total(read):
    ratings = read(
        "omitted_finding;attr", "1;2", "0;1", criteria=["wrong_location+wrong_severity=attr"]
    )
    assert ratings.scores.tolist() == [-3, -1]
    assert list(ratings.criteria) == [("omitted_finding",), ("wrong_location", "wrong_severity")]


@pytest.mark.parametrize(
    ("table", "columns", "message"),
    [
        (["rating;errors", "1;2"], {}, "--rating-column rating or --errors-column errors"),
        (["a;b", "1;2"], {"rating": ["a"], "errors": ["b"]}, "not both"),
        (["grade", "1"], {}, "no column named rating or errors.*grade"),
        (["rating", "1", REPORT], {}, "row 2 of the column rating is not a number"),
        (["rating", ""], {}, "no row with both"),
        (["errors", "1", "-1"], {}, "negative in row 2"),
        (["rating;false_finding", "1;0", "2;"], {}, "false_finding is empty in row 2"),
        (["rating;x", "1;0"], {"criteria": ["wrong=x"]}, "Valid criteria: false_finding"),
        (["rating;x", "1;0"], {"criteria": ["false_finding"]}, "false_finding=COLUMN"),
        (["rating;case", "1;a", "2;"], {"cluster": "case"}, "case is empty in row 2"),
        (["rating;case", "1;a", "2;a"], {"cluster": "case"}, "holds one value"),
        (["rating", "1"], {"metrics": ["bleu"]}, "no column 'bleu'"),
    ],
)
def test_a_mistake_is_named_without_quoting_a_report(read, table, columns, message):
    with pytest.raises(ValueError, match=message) as raised:
        read(*table, **columns)
    assert "effusion" not in str(raised.value)


def test_a_rated_row_needs_exactly_one_reference(tmp_path):
    def written(second):
        rows = [{"reference": r, "prediction": REPORT, "rating": 1} for r in (REPORT, second)]
        (tmp_path / "ratings.json").write_text(json.dumps(rows))
        return tmp_path / "ratings.json"

    with pytest.raises(ValueError, match="several references in row 2"):
        read_ratings(written([REPORT, REPORT]))
    with pytest.raises(ValueError, match=r"empty in row 2.*--skip-empty-references"):
        read_ratings(written(" "))
    with pytest.warns(UserWarning, match="row 2, with no reference"):
        assert len(read_ratings(written(" "), skip_empty_references=True)) == 1

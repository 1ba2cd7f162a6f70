from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import f1_score, precision_score, recall_score

from refine_metric import Result, Scorer
from refine_metric.analysis.baselines import shuffled_references
from refine_metric.analysis.comparison import compare_results, compare_systems
from refine_metric.analysis.further import FurtherScores, GivenScores
from refine_metric.analysis.groups import GroupBy
from refine_metric.analysis.intervals import Resampling
from refine_metric.analysis.tally import Tally
from refine_metric.labels.results import LabelArithmetic
from refine_metric.models.finding.read import report_reader
from refine_metric.scoring.rows import as_rows
from tests.support.ran_commands import RAN
from tests.support.sample_rows import LEFT, NORMAL, PNEUMOTHORAX, RIGHT

pytestmark = pytest.mark.filterwarnings("ignore:The intervals rest on only", "ignore:These groups")
QUICK = Resampling(500)
SCORES = np.random.default_rng(0).normal(size=40).tolist()


def of_totals(totals):
    return Result.of_means({"total": totals, "only": totals}, [[] for _ in totals], "signature")


def of_labels(predicted, reference, scoring):
    columns = {
        f"{side}_labels": [[RAN.names[n] for n in np.flatnonzero(row)] for row in matrix]
        for side, matrix in (("prediction", predicted), ("reference", reference))
    }
    return scoring.summarise(columns, [[] for _ in predicted], "signature")


def random_labels(rows, count):
    labels = np.random.default_rng(2).random((count, rows, len(RAN.names))) < 0.3
    labels[..., 3] = False  # a label on neither side
    return labels


def test_systems_are_ranked_and_each_pair_is_tested_with_holm():
    worse = [score - 0.2 for score in SCORES]
    systems = {"worse": of_totals(worse), "a": of_totals(SCORES), "twin": of_totals(SCORES)}
    found = compare_results(systems, {"floor": of_totals(worse)}, [True] * 40, None, QUICK)
    assert [system.name for system in found.systems] == ["a", "twin", "worse"]
    twins, apart, _ = found.tests
    assert (twins.p, twins.p_holm, twins.difference.interval) == (1, 1, [0, 0])
    assert (apart.a, apart.b, apart.p_holm) == ("a", "worse", pytest.approx(3 / 501))
    assert apart.difference.interval == pytest.approx([0.2, 0.2])
    assert [test.b for test in found.baseline_tests] == ["floor"] * 3
    assert found.systems[0].groups["abnormal"].value is None


def test_clusters_are_swapped_whole():
    systems = {"a": of_totals(SCORES), "b": of_totals([score - 1 for score in SCORES])}
    found = compare_results(systems, {}, [True] * 40, list("wxyz") * 10, QUICK)
    assert (found.clusters, found.tests[0].p) == (4, 2 / 2**4)


def test_a_row_that_one_system_lacks_is_left_out_for_all():
    systems = {"a": of_totals([1.0, 3.0, 50.0, 8.0]), "b": of_totals([0.0, 0.0, None, 0.0])}
    found = compare_results(systems, {}, [True, True, True, False], None, QUICK)
    best = found.systems[0]
    assert [e.value for e in (best.total, *best.groups.values())] == [4, 2, 8]
    assert found.reports == {"scored": 3, "normal": 2, "abnormal": 1, "skipped": 1}


@pytest.mark.parametrize("zero_division", [None, 0])
def test_ran_resamples_the_corpus_f1_of_scikit_learn(zero_division):
    predicted, reference = random_labels(12, 2)
    scoring = Scorer("ran", zero_division=zero_division).scoring
    result, resampling = of_labels(predicted, reference, scoring), Resampling(20)
    found = Tally.of(result, scoring).estimates(None, resampling)
    expected = {"total": result.total, **result.sub_scores, **result.extras}
    del expected["per_label"]
    assert {name: estimate.value for name, estimate in found.items()} == pytest.approx(expected)
    macro = partial(f1_score, average="macro", zero_division=np.nan if zero_division is None else 0)
    drawn = [
        macro(reference, predicted, sample_weight=times) for times in next(resampling.draws(12))
    ]
    assert found["total"].interval == pytest.approx(np.quantile(drawn, [0.025, 0.975]).tolist())


def test_the_ran_test_equals_scipy_on_scikit_learn():
    a, b, reference = random_labels(6, 3)
    both = np.concatenate([a, b])

    def gap(*sides):
        x, y = (f1_score(reference, both[s], average="macro", zero_division=np.nan) for s in sides)
        return x - y

    theirs = stats.permutation_test(
        (np.arange(6), np.arange(6, 12)), gap, permutation_type="samples"
    )
    scoring = Scorer("ran").scoring
    systems = {"a": of_labels(a, reference, scoring), "b": of_labels(b, reference, scoring)}
    [ours] = compare_results(systems, {}, [False] * 6, None, QUICK, scoring).tests
    assert (ours.difference.value, ours.p) == pytest.approx((abs(theirs.statistic), theirs.pvalue))


@given(st.integers(2, 30), st.integers(0, 99))
def test_shuffling_gives_every_row_another_rows_reference(count, seed):
    texts = [f"Report {number}." for number in range(count)]
    rows = as_rows([""] * (count + 1), [*texts, ""], skip_empty_references=True)
    *shuffled, skipped = shuffled_references(rows, seed)
    assert (sorted(shuffled), skipped) == (sorted(texts), "")
    assert all(a != b for a, b in zip(texts, shuffled, strict=True))


def test_each_distinct_pair_is_scored_once_and_totals_are_the_scorers(errors, monkeypatch):
    references = [NORMAL, LEFT, [PNEUMOTHORAX, RIGHT]]
    systems = {
        "a": [NORMAL, RIGHT, ""],
        "b": [NORMAL, LEFT, PNEUMOTHORAX],
        "c": [NORMAL, RIGHT, ""],
    }
    expected = errors.score(systems["a"], references)
    judged, judge = [], errors.model.judge

    def recording(predictions, references, *others, **options):
        judged.extend(zip(predictions, references, strict=True))
        return judge(predictions, references, *others, **options)

    monkeypatch.setattr(errors.model, "judge", recording)
    found = compare_systems(errors, systems, references, resampling=QUICK)
    assert judged.count((RIGHT, LEFT)) == 1
    assert len(judged) == len(set(judged))
    best, second, _ = (system.to_dict() for system in found.systems)
    assert (best["name"], best["total"]) == ("b", pytest.approx(0, abs=1e-4))
    assert second["sub_scores"] == pytest.approx(expected.sub_scores, abs=1e-4)
    assert second["flags"] == {"empty_prediction": 1}
    assert (found.reports["normal"], found.reports["abnormal"]) == (1, 2)


@pytest.mark.filterwarnings("ignore:.*unreadable_answer")
def test_an_llms_unreadable_answer_drops_the_row_for_every_system(scripted_llm):
    scripted_llm.script = lambda prompt: "Hard to say" if RIGHT in prompt else "0"
    scorer = Scorer("ran", endpoint=scripted_llm.url, llm=scripted_llm.llm)
    systems = {"a": [NORMAL, RIGHT], "b": [NORMAL, LEFT]}
    found = compare_systems(scorer, systems, [NORMAL, LEFT], None, QUICK, normal_report=NORMAL)
    assert (found.reports["skipped"], found.tests[0].p) == (1, 1)


def test_the_draws_do_not_grow_with_the_systems(monkeypatch):
    calls, draws = [], Resampling.draws
    monkeypatch.setattr(Resampling, "draws", lambda *given: calls.append(1) or draws(*given))
    systems = {str(n): of_totals(np.roll(SCORES, n).tolist()) for n in range(12)}
    with pytest.warns(UserWarning, match="66 tests.* --resamples 1320 or more"):
        found = compare_results(systems, {}, [True, False] * 20, None, QUICK)
    assert (len(found.tests), len(calls)) == (66, 3)  # all references, normal and abnormal


@pytest.mark.parametrize("measure", [precision_score, recall_score])
@pytest.mark.parametrize("average", ["macro", "micro"])
@pytest.mark.parametrize("zero_division", [None, 0, 1])
def test_precision_and_recall_equal_scikit_learn(measure, average, zero_division):
    predicted, reference = random_labels(12, 2)
    predicted[:, 5] = reference[:, 6] = False
    arithmetic = LabelArithmetic(RAN, RAN.names, zero_division)
    counts = arithmetic.counts(of_labels(predicted, reference, arithmetic)).counts
    key = f"{average}_{measure.__name__}".removeprefix("macro_").removesuffix("_score")
    labels = np.flatnonzero((predicted | reference).any(0)) if zero_division is None else None
    assert arithmetic.figure(key)(counts.sum(0)) == pytest.approx(
        measure(
            reference, predicted, labels=labels, average=average, zero_division=zero_division or 0
        )
    )


def test_one_reading_gives_every_config_as_its_own_run_would(errors, monkeypatch):
    errors.model.forget()
    split, real = [], report_reader.split_sentences
    monkeypatch.setattr(
        report_reader, "split_sentences", lambda t, known: split.append(t) or real(t, known)
    )
    given = {"a": [RIGHT, NORMAL, PNEUMOTHORAX], "b": [LEFT, NORMAL, NORMAL]}, [LEFT, NORMAL, RIGHT]
    also = FurtherScores(errors, ["clinical", "ran", "Ran-micro-F1"])
    found = compare_systems(errors, *given, None, QUICK, also=also, by_finding=True).to_dict()
    assert sorted(split) == sorted(set(split))
    assert list(found["also"]) == ["clinical", "ran", "Ran-micro-F1"]
    ran = compare_systems(errors.with_config("ran"), *given, None, QUICK).to_dict()
    assert found["also"]["ran"].keys() - ran.keys() == {"precision", "recall"}
    assert found["also"]["ran"].items() >= ran.items()
    micro = {one["name"]: one["total"] for one in found["also"]["Ran-micro-F1"]["systems"]}
    assert micro == {one["name"]: one["micro_f1"] for one in ran["systems"]}


def test_a_reference_is_normal_or_not_whatever_the_config(errors):
    references = ["Degenerative changes of the thoracic spine.", NORMAL]  # no label of ran
    for scorer in (errors, errors.with_config("ran")):
        found = compare_systems(scorer, {"a": [NORMAL, NORMAL]}, references, None, QUICK)
        assert (found.reports["normal"], found.reports["abnormal"]) == (1, 1)


def test_a_group_has_the_figures_of_a_run_on_its_rows_alone(errors):
    references, texts = (
        [LEFT, NORMAL, RIGHT, PNEUMOTHORAX, LEFT],
        [RIGHT, LEFT, RIGHT, NORMAL, LEFT],
    )
    sites = GroupBy("site", ["b", "a", "b", "b", ""])
    with pytest.warns(UserWarning, match=r"too small for an interval.*: a, \(unknown\)"):
        found = compare_systems(
            errors, {"s": texts}, references, None, QUICK, by_finding=True, group_by=sites
        )
    assert list(found.groups) == ["a", "b", "(unknown)"]
    assert found.groups["a"].systems[0].total.interval is None
    own = [[column[row] for row in (0, 2, 3)] for column in (texts, references)]
    alone = compare_systems(errors, {"s": own[0]}, own[1], None, QUICK, by_finding=True)
    group = found.groups["b"]
    assert vars(group.systems[0].total) == pytest.approx(vars(alone.systems[0].total), abs=1e-4)
    assert (group.reports, group.by_finding) == (alone.reports, alone.by_finding)


def test_given_scores_keep_their_direction_and_lose_only_their_own_missing_rows(errors):
    scores = GivenScores("RadCliQ", {"a": [3.0, 5.0, 9.0], "b": [1.0, 2.0, None]}, True)
    systems = {"a": [LEFT] * 3, "b": [RIGHT] * 3}
    with pytest.warns(UserWarning) as caught:
        found = compare_systems(errors, systems, [LEFT] * 3, None, QUICK, given=[scores])
    assert any("RadCliQ rests on 2 of the 3" in str(one.message) for one in caught)
    own = found.also["RadCliQ", ""]
    assert [(one.name, one.total.value) for one in own.systems] == [("b", 1.5), ("a", 4.0)]
    assert (own.tests[0].difference.value, own.baselines) == (-2.5, [])
    assert (own.reports["skipped"], found.reports["skipped"]) == (1, 0)

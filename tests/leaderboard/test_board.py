from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from refine_metric import Scorer
from refine_metric.files import FileWarning
from refine_metric.leaderboard.board import Board, ranked
from refine_metric.leaderboard.demo import Demo
from refine_metric.leaderboard.pasted import PairScorers
from refine_metric.leaderboard.refusal import RefusalError
from refine_metric.leaderboard.store import FolderStore, open_store
from refine_metric.leaderboard.views import plot_html, ranking_html, render
from tests.support.leaderboards import IDS, REFERENCES, RIGHT, SECRET, SILENT, TEXTS, entry, save


@pytest.fixture
def store(tmp_path):
    return FolderStore(tmp_path / "store")


@pytest.fixture
def board(clinical, store):
    return Board(clinical, REFERENCES, store)


def names(ranking):
    return [one.name for _, one in ranking]


def test_entries_have_the_scorers_figures_and_are_ranked(board, clinical, tmp_path):
    board.submit("silent", save(tmp_path / "s.csv", ["", *SILENT[1:]]))
    board.submit("right", save(tmp_path / "r.csv", RIGHT[::-1], IDS[::-1]))
    ranking = board.standings().ranking
    assert names(ranking) == ["right", "silent"]
    silent, direct = ranking[1][1], clinical.score(["", *SILENT[1:]], TEXTS)
    assert silent.total.low < silent.total.value == pytest.approx(direct.total, abs=1e-4)
    assert silent.total.value < silent.total.high
    sub_scores = {name: each.value for name, each in silent.sub_scores.items()}
    assert sub_scores == pytest.approx(direct.sub_scores, abs=1e-4)
    assert silent.flags["empty_prediction"] == 1


def test_a_preview_stores_nothing_is_counted_and_is_what_gets_published(board, store, tmp_path):
    board.submit("right", save(tmp_path / "r.csv"))
    tied = board.preview(tmp_path / "r.csv")
    silent = board.preview(save(tmp_path / "s.csv", ["", *SILENT[1:]]))
    assert [one.name for one in store.entries()] == ["right"]
    assert (board.rank_of(tied), board.rank_of(silent)) == (1, 2)
    assert "The prediction is empty in 1 of the 15 rows" in " ".join(silent.warnings)
    assert "since the server started: 2." in ranking_html(board, board.standings())
    with pytest.raises(RefusalError, match="taken"):
        board.publish("RIGHT", silent)
    assert board.publish("silent", silent).total == silent.entry.total
    assert names(board.standings().ranking) == ["right", "silent"]
    assert "since the server started: 1." in ranking_html(board, board.standings())


def test_publishing_again_after_a_lost_answer_adds_one_entry(board, hub, tmp_path, monkeypatch):
    board.store, respond = open_store("hf://datasets/org/entries"), hub.respond

    def commit_and_hang_up(request):
        answer = respond(request)
        return None if "/commit/" in request.path else answer

    monkeypatch.setattr(hub, "respond", commit_and_hang_up)
    preview = board.preview(save(tmp_path / "p.csv"))
    with pytest.raises(OSError, match="Cannot write"):
        board.publish("mine", preview)
    assert board.publish("mine", preview).total == preview.entry.total
    assert names(board.standings().ranking) == ["mine"]


def test_rows_that_slipped_by_one_are_doubted(board, tmp_path):
    for texts, doubted in ((RIGHT, False), ([*RIGHT[1:], RIGHT[0]], True)):
        warnings = board.preview(save(tmp_path / "p.csv", texts)).warnings
        assert ("no better than shuffled" in " ".join(warnings)) == doubted


def test_submitting_from_python_gives_the_readers_warnings(board, tmp_path):
    with pytest.warns(FileWarning, match="right order"):
        assert board.submit("mine", save(tmp_path / "p.csv", column="ground_truth"))[1]


def test_the_store_holds_no_text_and_nothing_by_study(board, store, tmp_path):
    board.submit("mine", save(tmp_path / "p.csv"))
    (stored,) = (path.read_text() for path in store.folder.glob("*.json"))
    assert not [word for word in (SECRET, "pneumothorax", IDS[0]) if word in stored]


def test_of_simultaneous_submissions_under_one_name_one_is_kept(board, tmp_path):
    files = [save(tmp_path / "r.csv"), save(tmp_path / "s.csv", SILENT)]
    with ThreadPoolExecutor(2) as pool:
        attempts = list(map(pool.submit, [board.submit] * 2, ["Mine", "mine "], files))
    (loser,) = (attempt.exception() for attempt in attempts if attempt.exception())
    (winner,) = (attempt.result()[0] for attempt in attempts if not attempt.exception())
    assert isinstance(loser, RefusalError)
    assert board.standings().ranking == [(1, winner)]
    with pytest.raises(RefusalError, match="taken"):
        board.submit("Constant Normal", files[0])


def test_other_signatures_and_reference_sets_are_never_ranked_together(
    board, errors, clinical, store, tmp_path
):
    path = save(tmp_path / "p.csv")
    edited = replace(REFERENCES, texts=[["Clear lungs."], *REFERENCES.texts[1:]])
    Board(errors, REFERENCES, store).submit("same name", path)
    Board(clinical, edited, store).submit("elsewhere", path)
    ours, _ = board.submit("same name", path)
    standings = board.standings()
    assert standings.ranking == [(1, ours)]
    assert names(standings.other_signatures[errors.signature]) == ["same name"]
    current, apart = ranking_html(board, standings).split("<details>")
    assert errors.signature in apart and errors.signature not in current
    assert "not shown: 1" in current and "elsewhere" not in current + apart


def test_equal_totals_share_a_rank():
    entries = [entry("d", 0.1), entry("b", 0.5), entry("c", 0.5 + 1e-9), entry("a", 0.9)]
    assert [(n, e.name) for n, e in ranked(entries)] == [(1, "a"), (2, "b"), (2, "c"), (4, "d")]


@pytest.mark.filterwarnings("ignore::refine_metric.scorer.OutOfScopeWarning")
def test_demo_systems_are_scored_afresh_and_never_stored(errors, store):
    demo = Demo.load()
    board = Board(errors, demo.references, store, demo.systems)
    ranking = board.standings().ranking
    assert sorted(names(ranking)) == sorted(demo.systems)
    for _, one in ranking:
        direct = errors.score(demo.systems[one.name], demo.references.texts)
        assert one.total.value == pytest.approx(direct.total, abs=1e-4)
    assert not store.folder.exists()


def test_an_empty_reference_stops_the_owner_unless_skipped(clinical, store):
    gappy = replace(REFERENCES, texts=[*REFERENCES.texts[:-1], [""]])
    with pytest.raises(ValueError, match="row 15"):
        Board(clinical, gappy, store)
    with pytest.warns(UserWarning, match="only 14"):
        assert Board(Scorer(skip_empty_references=True), gappy, store).scored == 14


def test_ran_score_is_the_corpus_f1(store, tmp_path):
    scorer = Scorer("ran")
    board, texts = Board(scorer, REFERENCES, store), [*RIGHT[:10], *SILENT[:5]]
    added, _ = board.submit("mine", save(tmp_path / "p.csv", texts))
    assert added.total.value == pytest.approx(scorer.score(texts, TEXTS).total)
    table = ranking_html(board, board.standings())
    assert "Ran Score on 15 reports" in table and "do not look at sides" in table
    assert added.total.text() in plot_html(board, board.standings())


def test_a_ctrate_board_keeps_crg(store, tmp_path):
    scorer = Scorer("ctrate")
    board, texts = Board(scorer, REFERENCES, store), [*RIGHT[:10], *SILENT[:5]]
    board.submit("mine", save(tmp_path / "p.csv", texts))
    [kept] = store.entries()
    assert kept.sub_scores["crg"].value == pytest.approx(scorer.score(texts, TEXTS).extras["crg"])
    assert "CT-RATE F1 on 15 reports" in ranking_html(board, board.standings())


def test_a_pair_model_ranks_and_scores_without_reasons(store, tmp_path, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[1] / "fixtures" / "pair_v1")
    scorer = Scorer(model="model")
    board = Board(scorer, replace(REFERENCES, texts=[["Mass."]] * 15), store, {}, 10**6)
    with pytest.raises(RefusalError, match="too long"):
        board.submit("long", save(tmp_path / "p.csv", ["A nodule. " * 200] * 15))
    pairs = PairScorers(scorer)
    (name,) = pairs.scorers
    result = pairs.score("Mass.", "Mass.", name)
    page = render("pair", result=result, reports={"prediction": "Mass."}, metric=name)
    assert "gives no reasons" in page

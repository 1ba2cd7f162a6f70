"""The page in headless Chromium, as a visitor uses it."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from gradio_client import Client, handle_file
from playwright.sync_api import expect

from refine_metric.files import write_rows
from refine_metric.leaderboard.board import Board
from refine_metric.leaderboard.demo import Demo
from refine_metric.leaderboard.page import Site
from refine_metric.leaderboard.server import serving
from refine_metric.leaderboard.store import FolderStore, open_store
from refine_metric.leaderboard.submission import MEGABYTE
from tests.support.chromium import chromium, find_chromium
from tests.support.leaderboards import entry, free_port

pytestmark = pytest.mark.filterwarnings("ignore:::gradio.queueing")

MARKUP = "<b id=bold>A</b> ${1+1} {{value}} **x** $y$"
LIMIT = 50_000
PATIENCE = 180_000  # milliseconds, for a busy machine
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def board(clinical, tmp_path_factory):
    demo, store = Demo.load(), FolderStore(tmp_path_factory.mktemp("store"))
    return Board(clinical, demo.references, store, demo.systems, LIMIT)


@pytest.fixture(autouse=True)
def store(board, tmp_path):
    """The server is shared, but each test has an empty store."""
    board.store = FolderStore(tmp_path / "store")
    return board.store


@pytest.fixture(scope="module")
def address(board):
    with serving(Site(board, demo=Demo.load()), port=free_port()) as address:
        yield address


@pytest.fixture(scope="module")
def new_visitor(address):
    """One browser for all. At the end, it must have asked no other host and raised no error."""
    if not find_chromium():
        pytest.skip("needs Chromium on PATH, or in $CHROMIUM")
    requests, errors = [], []
    with chromium() as browser:

        def arrive():
            page = browser.new_page()
            page.set_default_timeout(PATIENCE)
            page.on("request", lambda request: requests.append(request.url))
            page.on("pageerror", lambda error: errors.append(error.message))
            page.goto(address)
            return page

        yield arrive
    assert not [url for url in requests if not url.startswith((address, "data:", "blob:"))]
    assert not errors


@pytest.fixture(scope="module")
def visit(new_visitor):
    page = new_visitor()

    def tab(name):
        page.get_by_role("tab", name=name).click()
        return page

    return tab


@pytest.fixture
def sample(tmp_path):
    (path := tmp_path / "sample.csv").write_text(Demo.load().sample_csv())
    return path


@pytest.fixture
def doubtful(tmp_path):
    """A file that the reader warns of, because its one column is named as references are."""
    rows = [{"id": one, "gold": "The lungs are clear."} for one in Demo.load().references.ids]
    write_rows(path := tmp_path / "doubtful.csv", rows)
    return path


def press(page, button, name=None):
    if name is not None:
        page.get_by_label("System name").fill(name)
    page.get_by_role("button", name=button, exact=True).click()
    return page.locator("#outcome")


def choose(page, path):
    page.locator("#upload input[type=file]").set_input_files(path)
    expect(page.locator("#upload .file-preview")).to_contain_text(path.stem)


def check(page, name, path):
    choose(page, path)
    return press(page, "Score and check", name)


def names(store):
    return sorted(one.name for one in store.entries())


def uploaded():
    return list(Path(os.environ["GRADIO_TEMP_DIR"]).rglob("*"))


def test_it_opens_on_the_labelled_demo_and_shows_no_reference(visit):
    page = visit("Leaderboard")
    expect(page.get_by_text("Model-written demo set")).to_be_visible()
    expect(page.locator(".systems .tag")).to_have_text(["demo"] * 4)
    expect(page.locator(".systems td.total").first).to_contain_text("[")
    expect(page.get_by_role("columnheader", name="wrong location")).to_be_visible()
    expect(page.locator("#plot .dot")).to_have_count(6)
    content = page.content()
    assert not [text for (text,) in Demo.load().references.texts if text in content]


def test_the_sample_is_shown_first_and_then_published_as_shown(visit, store, tmp_path):
    page = visit("Leaderboard")
    with page.expect_download() as download:
        page.get_by_text("Download a sample").click()
    download.value.save_as(path := tmp_path / "mine.csv")
    check(page, MARKUP, path)
    preview = page.locator("#preview")
    expect(preview).to_contain_text("mine.csv has 20 predictions, in the column prediction.")
    expect(preview).to_contain_text("matched to the studies by the column id.")
    total = preview.locator(".total").inner_text()
    assert not store.entries() and not uploaded()

    expect(press(page, "Publish")).to_contain_text(f"Added “{MARKUP}”: {total}")
    expect(page.locator(".own .name")).to_have_text(MARKUP)
    expect(page.locator(".own .total")).to_contain_text(total)
    expect(page.locator("#plot .own bdi")).to_have_text(MARKUP)
    expect(page.locator("#bold")).to_have_count(0)
    assert names(store) == [MARKUP]


def test_warnings_come_before_the_question_and_discarding_stores_nothing(visit, store, doubtful):
    page = visit("Leaderboard")
    check(page, "Doubtful", doubtful)
    expect(page.locator("#preview .warning").first).to_contain_text("from the column gold")
    press(page, "Discard")
    expect(page.get_by_role("button", name="Score and check")).to_be_disabled()
    expect(page.get_by_role("button", name="Publish")).to_be_hidden()
    assert not store.entries() and not uploaded()


def test_a_refused_name_costs_neither_the_file_nor_the_score(visit, board, store, sample):
    page = visit("Leaderboard")
    expect(check(page, "OVERCALLER", sample)).to_contain_text("is taken")
    expect(page.locator("#upload .file-preview")).to_contain_text("sample")
    press(page, "Score and check", "Mine")
    expect(page.locator("#preview")).to_contain_text("would take rank")
    store.add(entry("mine", 0.5, board.signature, board.references.fingerprint))
    expect(press(page, "Publish")).to_contain_text("“Mine” is taken")
    expect(press(page, "Publish", "Mine too")).to_contain_text("Added")
    assert names(store) == ["Mine too", "mine"]


def test_two_visitors_with_the_same_file_each_keep_their_own(visit, new_visitor, store, sample):
    visitors = {"First": visit("Leaderboard"), "Second": new_visitor()}
    for page in visitors.values():
        choose(page, sample)
    for name, page in visitors.items():
        press(page, "Score and check", name)
        expect(page.locator("#preview")).to_contain_text("would take rank")
    for name, page in visitors.items():
        expect(press(page, "Publish")).to_contain_text(f"Added “{name}”")
    visitors["Second"].close()
    assert names(store) == ["First", "Second"]
    assert not uploaded()


def test_a_wrong_file_is_explained_and_deleted(visit, tmp_path):
    (path := tmp_path / "wrong.csv").write_text("id,prediction\n<i>7</i>,Clear lungs.\n")
    outcome = check(visit("Leaderboard"), "Wrong", path)
    expect(outcome).to_contain_text("set (<i>7</i>)")
    expect(outcome).to_contain_text("needs the columns id and prediction")
    assert not uploaded()


def test_a_failure_of_the_server_quotes_nothing(visit, sample, board, monkeypatch, caplog):
    def fail(rows):
        raise RuntimeError("Quoted report.")

    monkeypatch.setattr(board.scorer, "score_with_progress", fail)
    outcome = check(visit("Leaderboard"), "Unlucky", sample)
    expect(outcome).to_contain_text("could not finish")
    assert "RuntimeError" in caplog.text
    assert "Quoted" not in caplog.text + outcome.inner_text()
    assert not uploaded()


def test_a_store_that_cannot_be_written_says_so_and_the_score_waits(visit, store, sample, caplog):
    page = visit("Leaderboard")
    check(page, "Patient", sample)
    store.folder.parent.mkdir()
    store.folder.touch()
    expect(press(page, "Publish")).to_contain_text("could not save the entry")
    assert str(store.folder) in caplog.text and str(store.folder) not in page.content()
    store.folder.unlink()
    expect(press(page, "Publish")).to_contain_text("Added")
    assert names(store) == ["Patient"]


def test_a_store_on_the_hub_gets_the_entry_after_an_outage(visit, board, hub, sample):
    page, location = visit("Leaderboard"), "hf://datasets/org/entries"
    board.store = open_store(location)
    check(page, "On the Hub", sample)
    expect(page.locator("#preview")).to_contain_text("would take rank")
    hub.outage = True
    expect(press(page, "Publish")).to_contain_text("could not save the entry")
    hub.outage = False
    assert not open_store(location).entries()
    expect(press(page, "Publish")).to_contain_text("Added")
    expect(page.locator(".own .name")).to_have_text("On the Hub")
    assert names(open_store(location)) == ["On the Hub"]


def test_a_long_board_shows_its_baselines_and_a_readable_plot_at_any_width(visit, board, store):
    awkward = ["胸部影像报告生成模型", "W" * 60]
    for number, name in enumerate([*awkward, *(f"System {n}" for n in range(28))]):
        store.add(entry(name, 3 - number / 20, board.signature, board.references.fingerprint))
    page = visit("Leaderboard")
    page.reload()
    expect(page.locator("#plot bdi")).to_contain_text([*awkward, "shuffled references"])
    expect(page.locator(".rest summary")).to_contain_text("other 14 entries, from rank 21")
    for width in (375, 1280):
        page.set_viewport_size({"width": width, "height": 720})
        table = page.locator("#ranking .scroll").first
        assert table.evaluate("table => table.scrollHeight - table.clientHeight") <= 1
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        total = page.locator(".baselines .total").last.bounding_box()
        assert total["x"] + total["width"] <= width
        plot, axis = (page.locator(one).bounding_box() for one in ("#plot", "#plot .axis .track"))
        assert axis["width"] > 0.55 * plot["width"] and axis["width"] > 240
        label = page.locator("#plot bdi").first
        assert label.evaluate("label => parseFloat(getComputedStyle(label).fontSize)") >= 12
    dots = [dot.bounding_box()["x"] for dot in page.locator("#plot .dot").all()[:3]]
    assert dots[0] > dots[1] > dots[2]


def test_a_pasted_pair_is_highlighted_and_stays_text(visit):
    page = visit("Score a pair")
    score = page.get_by_role("button", name="Score", exact=True)
    score.click()
    expect(page.locator("#pair")).to_contain_text("Paste a reference")
    prediction = f"Moderate left pleural effusion.\n{MARKUP}"
    page.get_by_placeholder("generated report").fill(prediction)
    page.get_by_placeholder("radiologist's report").fill("Moderate right pleural effusion.")
    score.click()
    expect(page.locator("#pair .prediction mark").first).to_contain_text("left pleural effusion")
    expect(page.locator("#pair .reference mark").first).to_contain_text("right pleural effusion")
    expect(page.locator("#pair ol")).to_contain_text("wrong location")
    assert page.locator("#pair .prediction .report").inner_text() == prediction
    assert "pleural" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_an_example_scores_under_every_config(visit):
    page = visit("Score a pair")
    page.get_by_text("A missed emergency").click()
    expect(page.locator("#pair .reference")).to_contain_text("pneumothorax")
    for name in ("ReFINE (errors)", "ReFINE (MRScore criteria)", "Ran Score"):
        page.get_by_label(name).click()
        expect(page.locator("#pair .total dt")).to_have_text(name)
        expect(page.locator("#pair .reference mark", has_text="pneumothorax")).to_be_visible()


def test_labels_say_that_they_do_not_see_a_wrong_side(visit):
    page = visit("Score a pair")
    page.get_by_placeholder("generated report").fill("Moderate left pleural effusion.")
    page.get_by_placeholder("radiologist's report").fill("Moderate right pleural effusion.")
    pair = page.locator("#pair")
    page.get_by_label("ReFINE (clinical)").check()
    press(page, "Score")
    expect(pair).to_contain_text("Moderate left")
    expect(pair).not_to_contain_text("do not look at sides")
    page.get_by_label("Ran Score").click()
    expect(pair).to_contain_text("Its labels do not look at sides")
    expect(pair.locator(".labels")).to_have_text(["Labels: Pleural Effusion"] * 2)
    expect(pair).not_to_contain_text("No errors found")


def test_the_routes_for_programs_answer_as_in_the_first_release(address, store, doubtful):
    client = Client(address, verbose=False)
    try:
        message, table, plot, file = client.predict(
            "Program", handle_file(doubtful), api_name="/submit"
        )
        assert "Added “Program”" in message and "from the column gold" in message
        assert "Program" in table and "Program" in plot and file is None
        assert ["Program" in one for one in client.predict(api_name="/standings")] == [True] * 2
        pair = client.predict("Mass.", "No mass.", "ReFINE (clinical)", api_name="/score")
        assert "<mark" in pair
    finally:
        client.close()
    assert names(store) == ["Program"]
    assert not uploaded()


def post_files(address, *sizes):
    part = b'--b\r\nContent-Disposition: form-data; name="files"; filename="p.csv"\r\n\r\n%s\r\n'
    body = b"".join(part % (b"x" * size) for size in sizes) + b"--b--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    return urlopen(Request(f"{address}gradio_api/upload", body, headers))


def test_equal_uploads_at_one_moment_get_a_copy_each(address):
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: json.load(post_files(address, 9, 9)), range(16)))
    paths = {Path(path) for answer in answers for path in answer}
    assert [path.read_bytes() for path in paths] == [b"x" * 9] * 16
    for path in paths:
        path.unlink()
        path.parent.rmdir()
    assert not uploaded()


def test_a_file_or_a_request_over_the_limit_is_not_kept(address):
    with pytest.raises(HTTPError, match="413"):
        post_files(address, LIMIT + 1)
    with pytest.raises(OSError):  # 413, or the connection closes while the rest is being sent
        post_files(address, *[LIMIT] * (MEGABYTE // LIMIT + 2))
    assert not uploaded()


def test_no_file_is_served_not_even_an_upload(address):
    (path := Path(os.environ["GRADIO_TEMP_DIR"]) / "waiting.csv").write_text("Clear.")
    try:
        for route in (f"file={path}", f"file/{path}", "deep_link?session_hash=a"):
            with pytest.raises(HTTPError, match="403"):
                urlopen(f"{address}gradio_api/{route}")
    finally:
        path.unlink()

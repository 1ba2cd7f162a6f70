"""The page in headless Chromium, as a visitor uses it."""

import os
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from refine_metric.leaderboard.board import Board
from refine_metric.leaderboard.demo import Demo
from refine_metric.leaderboard.page import Site
from refine_metric.leaderboard.server import serving
from refine_metric.leaderboard.store import FolderStore
from refine_metric.leaderboard.submission import MEGABYTE
from tests.support.chromium import chromium, find_chromium
from tests.support.leaderboards import free_port

pytestmark = pytest.mark.filterwarnings("ignore:::gradio.queueing")

MARKUP = "<b id=bold>A</b> ${1+1} {{value}} **x** $y$"
LIMIT = 50_000
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return FolderStore(tmp_path_factory.mktemp("store"))


@pytest.fixture(scope="module")
def address(clinical, store):
    demo = Demo.load()
    board = Board(clinical, demo.references, store, demo.systems, LIMIT)
    with serving(Site(board, demo=demo), port=free_port()) as address:
        yield address


@pytest.fixture(scope="module")
def visit(address):
    """One browser for all. At the end, it must have asked no other host and raised no error."""
    if not find_chromium():
        pytest.skip("needs Chromium on PATH, or in $CHROMIUM")
    requests, errors = [], []
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(address)

        def tab(name):
            page.get_by_role("tab", name=name).click()
            return page

        yield tab
    assert not [url for url in requests if not url.startswith((address, "data:", "blob:"))]
    assert not errors


@pytest.fixture
def sample(tmp_path):
    (path := tmp_path / "sample.csv").write_text(Demo.load().sample_csv())
    return path


def submit(page, name, path):
    page.get_by_label("System name").fill(name)
    page.locator("#upload input[type=file]").set_input_files(path)
    page.get_by_role("button", name="Score and add").click()
    expect(page.get_by_role("button", name="Score and add")).to_be_disabled()
    return page.locator("#outcome")


def uploaded():
    return list(Path(os.environ["GRADIO_TEMP_DIR"]).rglob("*"))


def test_it_opens_on_the_labelled_demo_and_shows_no_reference(visit):
    page = visit("Leaderboard")
    expect(page.get_by_text("Model-written demo set")).to_be_visible()
    expect(page.locator(".systems .tag")).to_have_text(["demo"] * 4)
    expect(page.locator(".systems td.total").first).to_contain_text("[")
    expect(page.get_by_role("columnheader", name="wrong location")).to_be_visible()
    assert page.locator("#plot img").evaluate("image => image.naturalWidth") > 500
    content = page.content()
    assert not [text for (text,) in Demo.load().references.texts if text in content]


def test_the_sample_is_ranked_under_a_name_that_stays_text_and_stays_taken(visit, store, tmp_path):
    page = visit("Leaderboard")
    with page.expect_download() as download:
        page.get_by_text("Download a sample").click()
    download.value.save_as(path := tmp_path / "mine.csv")
    expect(submit(page, MARKUP, path)).to_contain_text(f"Added “{MARKUP}”")
    expect(page.locator(".own .name")).to_have_text(MARKUP)
    assert not uploaded()
    before = store.entries()

    expect(submit(page, MARKUP.upper(), path)).to_contain_text("is taken")
    assert not uploaded()
    assert store.entries() == before
    page.reload()
    expect(page.locator(".systems .name", has_text=MARKUP)).to_have_count(1)
    expect(page.locator("#bold")).to_have_count(0)


def test_a_wrong_file_is_explained_and_deleted(visit, tmp_path):
    (path := tmp_path / "p.csv").write_text("id,prediction\n<i>7</i>,Clear lungs.\n")
    expect(submit(visit("Leaderboard"), "Wrong", path)).to_contain_text("set (<i>7</i>)")
    assert not uploaded()


def test_a_failure_of_the_server_quotes_nothing(visit, sample, store, monkeypatch, caplog):
    def fail(entry):
        raise RuntimeError("Quoted report.")

    monkeypatch.setattr(store, "add", fail)
    outcome = submit(visit("Leaderboard"), "Unlucky", sample)
    expect(outcome).to_contain_text("could not finish")
    assert "RuntimeError" in caplog.text
    assert "Quoted" not in caplog.text + outcome.inner_text()
    assert not uploaded()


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


def post_files(address, *sizes):
    part = b'--b\r\nContent-Disposition: form-data; name="files"; filename="p.csv"\r\n\r\n%s\r\n'
    body = b"".join(part % (b"x" * size) for size in sizes) + b"--b--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    return urlopen(Request(f"{address}gradio_api/upload", body, headers))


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

import pickle
import time
import traceback

import pytest

from refine_metric.llm import Client, EndpointError, RejectedError, Reply
from tests.support.llm_servers import Answer, ScriptedLLM

REPORT = "Mrs Zebulon has a left effusion."
SOON = {"retry-after-ms": "1"}


def client(server, **options):
    return Client(server.url, server.llm, **options)


def test_a_request_holds_the_prompt_and_its_settings(scripted_llm):
    scripted_llm.script = ["<think>hm</think> 1"]
    assert client(scripted_llm).ask("Q", system="S", max_tokens=5, seed=3) == Reply("1")
    (request,) = scripted_llm.requests
    assert request.path == "/v1/chat/completions"
    assert request.json == {
        "model": "scripted",
        "messages": [{"role": "system", "content": "S"}, {"role": "user", "content": "Q"}],
        "temperature": 0,
        "max_tokens": 5,
        "seed": 3,
    }


def test_settings_meant_for_openai_reach_no_other_endpoint(scripted_llm, monkeypatch):
    monkeypatch.delenv("REFINE_LLM_API_KEY", raising=False)
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: secret\nX-Team: secret")
    with ScriptedLLM() as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        monkeypatch.setenv("http_proxy", other.address)
        client(scripted_llm).ask("Q")
        with pytest.raises(ValueError, match="no default"):
            Client(None, "llm")
    assert not other.requests
    headers = scripted_llm.requests[0].headers
    assert "secret" not in str(headers)
    assert "authorization" not in headers


def test_the_key_comes_from_our_own_variable(scripted_llm, monkeypatch):
    monkeypatch.setenv("REFINE_LLM_API_KEY", "ours\n")
    client(scripted_llm).ask("Q")
    assert scripted_llm.requests[0].headers["authorization"] == "Bearer ours"


def test_a_redirect_is_not_followed(scripted_llm):
    with ScriptedLLM() as other:
        moved = {"Location": f"{other.url}/chat/completions"}
        scripted_llm.script = [Answer(status=307, headers=moved)]
        with pytest.raises(EndpointError, match="Redirects"):
            client(scripted_llm).ask(REPORT)
    assert not other.requests


@pytest.mark.parametrize("endpoint", ["", "localhost:8000", "http://", "http://localhost:x/v1"])
def test_an_endpoint_must_be_a_url(endpoint):
    with pytest.raises(ValueError, match="as a URL"):
        Client(endpoint, "llm")


def test_a_password_in_the_url_is_refused_and_not_repeated():
    with pytest.raises(ValueError, match="REFINE_LLM_API_KEY") as caught:
        Client("http://me:hunter2@localhost/v1", "llm")
    assert "hunter2" not in str(caught.value)


def test_a_retry_waits_as_long_as_the_server_asks(scripted_llm):
    scripted_llm.script = [Answer(status=429, headers={"Retry-After": "1"}), "ok"]
    assert client(scripted_llm).ask("Q").text == "ok"
    assert scripted_llm.times[1] - scripted_llm.times[0] >= 1  # its own back-off is 0.5 s


@pytest.mark.parametrize("fault", [Answer(status=503), Answer(drop=True), Answer(delay=3)])
def test_a_passing_fault_is_retried(scripted_llm, fault):
    scripted_llm.script = [fault, "ok"]
    assert client(scripted_llm, timeout=1).ask("Q").text == "ok"


@pytest.mark.parametrize(
    ("fault", "kind", "message", "calls"),
    [
        (Answer(status=400), RejectedError, "context", 1),
        (Answer(status=401), EndpointError, "REFINE_LLM_API_KEY", 1),
        (Answer(status=404), EndpointError, "/v1", 1),
        (Answer(status=500, headers=SOON), EndpointError, "HTTP 500", 2),
        (Answer(drop=True), EndpointError, "Cannot reach", 2),
        (Answer(body=REPORT.encode()), EndpointError, "OpenAI-compatible", 1),
        (Answer(body=b'{"choices": []}'), EndpointError, "OpenAI-compatible", 1),
    ],
)
def test_an_error_says_what_to_do_and_quotes_nothing(scripted_llm, fault, kind, message, calls):
    scripted_llm.script = [fault]
    with pytest.raises(kind, match=message) as caught:
        client(scripted_llm, retries=1).ask(REPORT)
    assert len(scripted_llm.requests) == calls
    assert caught.value.__context__ is None
    assert "Zebulon" not in "".join(traceback.format_exception(caught.value))


def test_a_slow_server_times_out(scripted_llm):
    scripted_llm.script = [Answer(delay=2)]
    with pytest.raises(EndpointError, match=r"within 0\.1 s"):
        client(scripted_llm, retries=0, timeout=0.1).ask("Q")


def test_work_runs_concurrently_up_to_the_limit_and_keeps_its_order(scripted_llm):
    scripted_llm.script = lambda prompt: Answer(prompt, delay=0.4 if prompt < "3" else 0.05)
    llm = client(scripted_llm, concurrency=3)
    assert [reply.text for reply in llm.map(llm.ask, "0123456")] == list("0123456")
    assert scripted_llm.most_at_once == 3
    assert llm.map(llm.ask, []) == []


def test_after_an_error_running_work_ends_and_no_more_starts(scripted_llm):
    finished = []

    def work(item):
        time.sleep(0.3 if item else 0.1)
        finished.append(1 / item)

    with pytest.raises(ZeroDivisionError):
        client(scripted_llm, concurrency=2).map(work, range(50))
    assert finished == [1]


def test_a_used_client_can_be_pickled(scripted_llm):
    scripted_llm.script = [Answer(None), "again"]
    llm = client(scripted_llm)
    assert llm.ask("Q") == Reply("")
    assert pickle.loads(pickle.dumps(llm)).ask("Q").text == "again"


def test_a_real_server_finishes_one_reply_and_cuts_off_another(real_llm):
    llm = client(real_llm)
    questions = [("What is the capital of France?", 40), ("Write a long story.", 3)]
    whole, cut = llm.map(lambda asked: llm.ask(asked[0], max_tokens=asked[1]), questions)
    assert "Paris" in whole.text
    assert (whole.cut_off, cut.cut_off) == (False, True)


def refusing_temperature(server):
    body = b'{"error": {"message": "Unsupported value: temperature", "param": "temperature"}}'
    return lambda _: (
        Answer(status=400, body=body) if "temperature" in server.requests[-1].json else "1"
    )


def test_a_model_that_rejects_temperature_is_asked_without_it_from_then_on(scripted_llm):
    scripted_llm.script = refusing_temperature(scripted_llm)
    asker = client(scripted_llm)
    with pytest.warns(UserWarning, match="rejects the setting temperature"):
        assert [asker.ask("Q"), asker.ask("Q")] == [Reply("1")] * 2
    assert ["temperature" in one.json for one in scripted_llm.requests] == [True, False, False]


def test_an_echo_of_a_patients_temperature_changes_nothing(scripted_llm):
    scripted_llm.script = [Answer(status=400), Answer(status=400), "1"]
    asker = client(scripted_llm)
    with pytest.raises(RejectedError):
        asker.ask("Raised temperature.")
    asker.ask("Q")
    assert scripted_llm.requests[-1].json["temperature"] == 0

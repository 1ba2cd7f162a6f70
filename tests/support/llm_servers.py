"""OpenAI-compatible servers on loopback, as fixtures for the whole suite.

``scripted_llm``: set ``scripted_llm.script`` to a function of the prompt, or to a list of answers
whose last one repeats. An answer is a string or an ``Answer``. ``real_llm`` is `transformers serve`
with SmolLM2. Both have ``url`` and ``llm``.
"""

import os
import socket
import subprocess
import sys
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.loopback import LoopbackServer

SMOL_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"


@dataclass
class Answer:
    text: str | None = ""
    finish_reason: str = "stop"
    status: int = 200  # any other comes with an echo of the request, as real servers' errors do
    headers: dict = field(default_factory=dict)
    delay: float = 0.0
    body: bytes | None = None  # sent in place of a completion
    drop: bool = False  # close the connection without a response


class ScriptedLLM(LoopbackServer):
    llm = "scripted"

    def __init__(self):
        super().__init__()
        self.url = f"{self.address}/v1"
        self.script = [""]
        self.requests, self.prompts, self.times = [], [], []
        self.most_at_once = self._running = 0
        self._lock = threading.Lock()

    def respond(self, request):
        prompt = "\n\n".join(message["content"] for message in request.json["messages"])
        with self._lock:
            number = len(self.requests)
            self.requests.append(request)
            self.prompts.append(prompt)
            self.times.append(time.monotonic())
            self._running += 1
            self.most_at_once = max(self.most_at_once, self._running)
        script = self.script
        answer = script(prompt) if callable(script) else script[min(number, len(script) - 1)]
        answer = answer if isinstance(answer, Answer) else Answer(answer)
        time.sleep(answer.delay)
        with self._lock:
            self._running -= 1
        if answer.drop:
            return None
        if answer.body is not None:
            return answer.status, answer.headers, answer.body
        if answer.status != 200:
            return answer.status, answer.headers, {"error": {"message": f"Bad request: {prompt}"}}
        message = {"role": "assistant", "content": answer.text}
        choice = {"index": 0, "message": message, "finish_reason": answer.finish_reason}
        return 200, answer.headers, {"object": "chat.completion", "choices": [choice]}


@pytest.fixture
def scripted_llm():
    """A fresh one for each test: it starts in a millisecond, and no late request leaks across."""
    with ScriptedLLM() as server:
        yield server


@pytest.fixture(scope="session")
def real_llm(tmp_path_factory):
    """It is slow on a CPU, so keep ``max_tokens`` small."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = tmp_path_factory.mktemp("serve") / "log"
    command = [Path(sys.executable).with_name("transformers"), "serve", SMOL_LM]
    command += ["--host=127.0.0.1", f"--port={port}", "--device=cpu", "--dtype=float32"]
    environment = {**os.environ, "HF_HUB_DISABLE_UPDATE_CHECK": "1"}
    with log.open("wb") as file:
        process = subprocess.Popen(command, stdout=file, stderr=file, env=environment)
    try:
        deadline = time.monotonic() + 600  # the first run downloads the model
        while not _listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                pytest.fail(f"transformers serve did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.2)
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/v1", llm=SMOL_LM)
    finally:
        process.kill()
        process.wait()


def _listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """So that ``-m "not real_llm"`` leaves out what needs `transformers serve`."""
    for item in items:
        if "real_llm" in item.fixturenames:
            item.add_marker("real_llm")

import signal
import subprocess
import sys

import pytest

from refine_metric.cli.signals import unwinding_when_terminated
from tests.support.ran_commands import run

# The real command, signalled at the moment when its output is written but not yet in place.
PROGRAM = """
import os, signal, sys
from refine_metric.cli.main import main
number = int(sys.argv.pop(1))
signal.signal(number, signal.SIG_DFL)
os.fsync = lambda _: signal.raise_signal(number)
main()
"""


@pytest.fixture
def command(tmp_path):
    (labels := tmp_path / "labels.csv").write_text("study_id,Edema\na,1\n")
    (output := tmp_path / "rows.csv").write_text("old")
    return ["score", labels, labels, "--config", "ran", "--output", output]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_terminated_command_keeps_the_old_file_and_leaves_no_other(command, tmp_path, number):
    ended = subprocess.run([sys.executable, "-c", PROGRAM, str(int(number)), *command])
    assert ended.returncode == 128 + number
    assert sorted(path.name for path in tmp_path.iterdir()) == ["labels.csv", "rows.csv"]
    assert (tmp_path / "rows.csv").read_text() == "old"


@pytest.mark.filterwarnings("ignore:The files hold")
def test_a_command_gives_the_signals_back(command):
    run(*command)
    assert signal.getsignal(signal.SIGTERM) == signal.SIG_DFL


def test_a_signal_that_nohup_ignores_stays_ignored():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with unwinding_when_terminated():
            assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGHUP, before)

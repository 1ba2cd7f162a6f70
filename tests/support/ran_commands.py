from typer.testing import CliRunner

from refine_metric.cli.main import app
from refine_metric.labels.label_set import load_label_set

RAN = load_label_set("ran")


def run(*arguments, typed=None):
    """A command in this process. A user's mistake is raised, as ``main`` would catch it."""
    result = CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def endpoint(server):
    return "--endpoint", server.url, "--llm", server.llm

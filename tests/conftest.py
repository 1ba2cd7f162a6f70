import os

# These libraries call out unless they are told not to before they are imported.
os.environ["HF_EVALUATE_OFFLINE"] = "1"
os.environ["HF_UPDATE_DOWNLOAD_COUNTS"] = "0"
os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import pytest
from hypothesis import settings

from refine_metric import Scorer

pytest_plugins = ["tests.support.llm_servers", "tests.support.stand_in_hub"]

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def errors():
    return Scorer("errors")


@pytest.fixture(scope="session")
def clinical():
    return Scorer("clinical")


@pytest.fixture(scope="session")
def mrscore():
    return Scorer("mrscore")

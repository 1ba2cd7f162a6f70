import json

import pytest


@pytest.fixture
def file(tmp_path):
    """Save bytes, text, or anything else as JSON."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return save

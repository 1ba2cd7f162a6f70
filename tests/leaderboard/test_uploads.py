import os

import pytest

from refine_metric.leaderboard.refusal import RefusalError
from refine_metric.leaderboard.uploads import private_uploads


def upload(uploads, name):
    (path := uploads.folder / name / "p.csv").parent.mkdir()
    path.write_text("Clear.")
    return path


def test_an_upload_goes_even_when_scoring_fails():
    with private_uploads() as uploads:
        with pytest.raises(RuntimeError), uploads.claimed(str(upload(uploads, "a"))):
            raise RuntimeError
        assert not list(uploads.folder.iterdir())


def test_equal_uploads_are_set_apart_under_their_own_file_name():
    with private_uploads() as uploads:
        first, second = (uploads.set_apart(str(upload(uploads, "same"))) for _ in range(2))
        with uploads.claimed(first):
            pass
        with uploads.claimed(second) as path:
            assert (path.name, path.read_text()) == ("p.csv", "Clear.")
        assert not list(uploads.folder.iterdir())


def test_no_other_file_is_read_or_deleted(tmp_path):
    (other := tmp_path / "references.csv").touch()
    with private_uploads() as uploads, pytest.raises(RefusalError), uploads.claimed(str(other)):
        pass
    assert other.exists()


def test_abandoned_uploads_go_in_time_and_the_rest_with_the_server():
    before = os.environ.get("GRADIO_TEMP_DIR")
    with private_uploads() as uploads:
        assert uploads.folder.stat().st_mode & 0o077 == 0
        old, new = upload(uploads, "old"), upload(uploads, "new")
        os.utime(old.parent, (0, 0))
        uploads.sweep()
        assert (old.exists(), new.exists()) == (False, True)
    assert not uploads.folder.exists()
    assert os.environ.get("GRADIO_TEMP_DIR") == before

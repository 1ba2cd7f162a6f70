import warnings
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from refine_metric.files import FileWarning, collecting_warnings, read_pairs


def with_duplicates(folder, name):
    (path := folder / name).write_text("id,pred,gt\n1,A.,B.\n1,C.,B.\n")
    return path


def test_each_call_warns_at_its_own_line(tmp_path):
    path = with_duplicates(tmp_path, "a.csv")
    with warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("default")
        read_pairs(path)
        read_pairs(path)
    assert [(one.category, one.filename) for one in seen] == [(FileWarning, __file__)] * 2


def test_a_thread_collects_its_own_warnings_once(tmp_path):
    together = Barrier(2)

    def read(name):
        with collecting_warnings() as messages:
            together.wait()
            read_pairs(with_duplicates(tmp_path, name))
            read_pairs(tmp_path / name)
            together.wait()
        return [name in message for message in messages]

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(read, ["a.csv", "b.csv"])) == [[True], [True]]

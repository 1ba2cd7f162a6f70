import gc

import pytest

from refine_metric.scoring.collector import collector_paused


def test_the_collector_runs_again_after_an_error():
    with pytest.raises(KeyError), collector_paused():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()


def test_a_collector_that_was_paused_already_stays_paused():
    with collector_paused():
        with collector_paused():
            pass
        assert not gc.isenabled()

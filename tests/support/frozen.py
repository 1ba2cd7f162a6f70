"""Comparing today's results with those that a release wrote."""

import pytest

TOLERANCE = 1e-4


def assert_holds(now, then, where="result"):
    """``now`` has all that ``then`` had. A mapping may have gained keys."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where} has lost {key}"
            assert_holds(now[key], value, f"{where}[{key!r}]")
    elif isinstance(then, list):
        assert len(now) == len(then), f"{where} is {now}, and was {then}"
        for number, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}[{number}]")
    elif isinstance(then, str) and "|scoring:" in then:
        # Odd layouts are now read rightly, which raised the version and changed nothing else.
        assert now == then.replace("|scoring:1", "|scoring:2"), f"{where} is {now!r}"
    else:
        expected = pytest.approx(then, abs=TOLERANCE) if isinstance(then, float) else then
        assert now == expected, f"{where} is {now!r}, and was {then!r}"

import pytest

from refine_metric.analysis.groups import GroupBy
from refine_metric.models.finding.price.describing import regions_of
from tests.support.marked_reports import report


def rows_in(groups, regions):
    return {name: mask.nonzero()[0].tolist() for name, mask in groups.masks(regions).items()}


def test_a_report_is_in_each_region_that_it_covers():
    chest, liver = "[Effusion|effusion].", "A [cyst|cyst,liver] of the liver."
    reports = report(chest), report(liver), report(chest, liver), report()
    found = rows_in(GroupBy(), list(map(regions_of, reports)))
    assert found == {"abdomen": [1, 2], "chest": [0, 2], "(unknown)": [3]}


def test_bands_come_in_the_order_of_their_numbers():
    ages = GroupBy("age", ["65+", "", "9-17", "18-64", "65+"])
    assert list(rows_in(ages, [[]] * 5)) == ["9-17", "18-64", "65+", "(unknown)"]


def test_too_many_groups_are_refused():
    with pytest.raises(ValueError, match="age has 60 values"):
        GroupBy("age", [str(number % 60) for number in range(200)])


def test_a_value_typed_in_two_ways_is_one_group():
    views = GroupBy("view", ["pa", "PA", "AP", "PA", "ap."])
    assert rows_in(views, [[]] * 5) == {"AP": [2, 4], "PA": [0, 1, 3]}

import numpy as np
import pytest

from refine_metric.models.finding.read.decoding import find_names

TAGS = {"O": [0.9, 0.05, 0.05], "B": [0.3, 0.6, 0.1], "I": [0.2, 0.1, 0.7], "-": [0, 0, 1]}


@pytest.mark.parametrize(
    ("rows", "names", "detected"),
    [
        (["OOO"], [], []),
        (["BIO"], [[0, 0, 2]], [0.8]),
        (["BBI"], [[0, 0, 1], [0, 1, 3]], [0.7, 0.8]),
        (["BOI"], [[0, 0, 1], [0, 2, 3]], [0.7, 0.8]),
        (["OOB", "IO-"], [[0, 2, 3], [1, 0, 1]], [0.7, 0.8]),
        (["OB-"], [[0, 1, 2]], [0.7]),
    ],
)
def test_a_name_is_a_run_of_tagged_words_in_one_sentence(rows, names, detected):
    tags = np.array([[TAGS[tag] for tag in row] for row in rows])
    found, chances = find_names(tags, np.array([[tag != "-" for tag in row] for row in rows]))
    assert (found.tolist(), chances) == (names, pytest.approx(detected))

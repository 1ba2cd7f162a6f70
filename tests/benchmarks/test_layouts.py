from benchmarks import layouts
from benchmarks.layout_styles import layouts as every_layout


def test_the_table_has_a_share_for_each_layout_then_the_mean_and_the_worst(capsys):
    layouts.main(["--limit", "2"])
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("| ")]
    shares = [float(line.split("|")[-2]) for line in lines[1:]]
    assert len(shares) == len(every_layout()) + 2
    assert shares[0] == 1
    assert shares[-1] <= shares[-2] <= 1

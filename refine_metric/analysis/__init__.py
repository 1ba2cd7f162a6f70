"""Statistics on scores: intervals, paired tests, and agreement with raters."""

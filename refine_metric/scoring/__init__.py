"""One way to score: the protocol, its options, rows and results, and scoring by a rubric."""

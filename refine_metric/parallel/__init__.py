"""Scoring a corpus in parts, in one process or in several."""

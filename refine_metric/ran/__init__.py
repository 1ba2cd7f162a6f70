"""Ran Score: findings as labels, and the F1 between two sets of them."""

"""Label sets: findings as labels, and the F1 between two sides' labels."""

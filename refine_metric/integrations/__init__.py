"""Shells around ``Scorer`` for training loops."""

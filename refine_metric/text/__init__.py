"""Sections, sentences and measurements."""

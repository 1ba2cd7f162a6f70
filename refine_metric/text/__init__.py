"""From raw text to sentences, and the numbers that a sentence holds. See ``docs/text.md``."""

"""The corpus, error injection, LLM generation and pair datasets."""

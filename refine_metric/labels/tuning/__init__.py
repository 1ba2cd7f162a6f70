"""Improving the LLM extractor's prompts against raters' labels."""

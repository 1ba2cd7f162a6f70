"""Asking an LLM behind an OpenAI-compatible endpoint that the user names."""

from refine_metric.llm.client import Client, EndpointError, RejectedError
from refine_metric.llm.journal import Journal, request_key
from refine_metric.llm.reply import Reply

__all__ = ["Client", "EndpointError", "Journal", "RejectedError", "Reply", "request_key"]

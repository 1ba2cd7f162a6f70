"""Putting a checkpoint, a dataset or the Space on the Hugging Face Hub."""

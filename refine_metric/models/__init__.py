"""The two model architectures and their checkpoint format."""

"""The finding architecture: read sentences, match findings, price the differences."""

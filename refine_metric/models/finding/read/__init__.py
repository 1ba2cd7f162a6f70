"""From text to findings: the encoder, its heads, and a report as a whole."""

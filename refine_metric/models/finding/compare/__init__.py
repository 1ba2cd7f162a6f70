"""From two reports' findings to the differences between them."""

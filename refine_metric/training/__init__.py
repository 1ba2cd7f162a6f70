"""The MRE loss and the trainers."""

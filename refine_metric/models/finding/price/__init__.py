"""From differences to costs and explanations."""

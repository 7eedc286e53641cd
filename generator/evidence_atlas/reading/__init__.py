"""A paper's text to facts with spans."""

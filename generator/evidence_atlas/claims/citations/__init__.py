"""The ways in which an article names a paper."""

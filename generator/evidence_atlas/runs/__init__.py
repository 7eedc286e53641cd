"""The order of stages, run records, diff and verify."""

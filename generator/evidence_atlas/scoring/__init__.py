"""The arithmetic of a score. No I/O."""

"""The arithmetic of supplement scores. No I/O; the constants come from `content/scoring.md`."""

VERSION = "3"

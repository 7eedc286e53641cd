"""Article to claims to verdicts."""

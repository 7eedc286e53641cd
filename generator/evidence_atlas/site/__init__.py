"""Pages from the corpus."""

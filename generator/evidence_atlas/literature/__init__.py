"""Normalise, deduplicate, link, classify, summarise and moderate papers."""

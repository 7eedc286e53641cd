"""Plumbing that knows nothing about papers."""

"""A static-site generator for a versioned atlas of health evidence."""

__version__ = "0.1.0"

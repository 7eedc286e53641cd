"""The plain types that pass between stages."""

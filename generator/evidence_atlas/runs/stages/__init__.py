"""Each stage reads what earlier ones stored, and redoes only rows whose inputs or version moved."""

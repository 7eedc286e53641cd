"""Which trial belongs to which ECU."""

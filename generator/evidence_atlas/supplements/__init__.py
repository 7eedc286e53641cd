"""Which trial belongs to which ECU."""

VERSION = "2"

"""One module per outside service or file format; each yields records."""

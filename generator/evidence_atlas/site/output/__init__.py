"""How a page becomes a file: the shell, the writer, the search index and the feeds."""

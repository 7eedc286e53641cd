"""One module for each kind of page: it gathers what its template lays out."""

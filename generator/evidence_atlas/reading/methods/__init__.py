"""How carefully a trial was run, who paid, and where it is registered."""

"""Schema, migrations and ledger. The only place with SQL."""

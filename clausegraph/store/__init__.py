"""Postgres: the private server, migrations, and one module for each kind of stored thing."""

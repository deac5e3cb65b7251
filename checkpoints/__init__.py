"""The checkpoint saver, its tables, and reading a thread's transitions."""

import psycopg
from psycopg.rows import DictRow


def set_up_saver(connection: psycopg.Connection[DictRow]) -> None:
    from langgraph.checkpoint.postgres import PostgresSaver  # slow to import, and needed only to migrate

    PostgresSaver(connection).setup()

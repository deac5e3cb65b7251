"""Users, their tokens and their browser sessions. Only hashes of the secrets are stored."""

import re
import secrets
from datetime import timedelta
from typing import Literal

from psycopg.rows import DictRow

from clausegraph.domain.base import Frozen, sha256
from clausegraph.domain.review import Actor
from clausegraph.errors import BadInput, Conflict, NotFound
from clausegraph.store import events
from clausegraph.store.database import Pool, row, rows, transaction

Role = Literal["viewer", "analyst", "reviewer", "ops", "admin"]

SESSION_LIFETIME = timedelta(hours=12)

# With no colon, no user can pass for the command line's `local:` authors.
_NAME = re.compile(r"\w([\w.@+' -]{0,62}[\w.])?")


class User(Frozen):
    name: str
    role: Role

    @property
    def actor(self) -> Actor:
        return Actor(name=self.name, admin=self.role == "admin")


async def add(pool: Pool, name: str, role: Role, by: str) -> str:
    """Return the new token. It is 256 random bits, so a fast hash protects it as well as a slow one would."""
    if not _NAME.fullmatch(name):
        raise BadInput(f"{name!r} is not a user name. Use up to 64 letters, digits, spaces and . @ + ' - _", "name")
    token = f"cg_{secrets.token_hex(32)}"
    async with transaction(pool) as connection:
        if not await row(connection, "users.add", name=name, role=role, token_hash=sha256(token)):
            raise Conflict(f"The user {name} exists. For a new token or role, revoke the user and add it again.")
        await events.append(connection, events.ROOT, events.event("user", action="add", user=name, role=role, actor=by))
    return token


async def revoke(pool: Pool, name: str, by: str) -> None:
    async with transaction(pool) as connection:
        if not (_NAME.fullmatch(name) and await row(connection, "users.revoke", name=name)):
            raise NotFound(f"There is no user {name!r}. `clausegraph users list` shows them.")
        await events.append(connection, events.ROOT, events.event("user", action="revoke", user=name, actor=by))


async def listing(pool: Pool) -> list[DictRow]:
    return await rows(pool, "users.listing")


async def by_secret(pool: Pool, kind: Literal["token", "session"], secret: str) -> User | None:
    found = await row(pool, f"users.by_{kind}", hash=sha256(secret))
    return User(**found) if found else None


async def open_session(pool: Pool, token: str) -> str | None:
    """The secret of a new session, or None if the token is nobody's."""
    session = secrets.token_hex(32)
    values = {"hash": sha256(session), "token_hash": sha256(token), "lifetime": SESSION_LIFETIME}
    return session if await row(pool, "users.open_session", **values) else None


async def close_session(pool: Pool, session: str) -> None:
    await rows(pool, "users.close_session", hash=sha256(session))

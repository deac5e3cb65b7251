"""Who may do what. A route or tool that access.toml does not list is closed to all."""

import tomllib
from importlib.resources import files
from typing import get_args

from clausegraph.errors import ClausegraphError
from clausegraph.store.users import Role, User

Roles = frozenset[Role]

_GROUPS: dict[str, Roles] = {
    "administer": frozenset({"admin"}),
    "decide": frozenset({"admin", "reviewer"}),
    "submit": frozenset({"admin", "reviewer", "analyst"}),
    "read": frozenset({"admin", "reviewer", "analyst", "viewer"}),
    "operate": frozenset({"admin", "ops"}),
    "any_role": frozenset(get_args(Role)),  # only for what holds no contract wording
}

PUBLIC = frozenset({"GET /", "GET /health", "GET /health/ready", "GET /sign-in", "POST /sign-in", "GET /static"})

_TABLE = tomllib.loads(files("api").joinpath("access.toml").read_text("utf-8"))
ROLES: dict[str, Roles] = {action: _GROUPS[group] for action, group in _TABLE.items()}


class Unauthenticated(ClausegraphError):
    code = "unauthenticated"


class Forbidden(ClausegraphError):
    code = "forbidden"


def may(user: User | None, action: str) -> bool:
    return user is not None and user.role in ROLES.get(action, ())


def require(user: User, action: str) -> None:
    if not may(user, action):
        roles = " or ".join(sorted(ROLES.get(action, ()))) or "a role that nobody has"
        raise Forbidden(f"Your role is {user.role}, and this needs {roles}.")

"""What a route is given: the process's services, and the user whom the gate let in."""

from typing import Annotated

from fastapi import Depends, Request

from clausegraph.store.users import User
from runtime.services import Services


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _user(request: Request) -> User:
    user: User = request.state.user
    return user


Wired = Annotated[Services, Depends(_services)]
Caller = Annotated[User, Depends(_user)]

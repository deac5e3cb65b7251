"""A client for the eCFR API. It names itself, paces itself, backs off, and never works around a block."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from datetime import date
from importlib.metadata import version
from typing import Any, Literal, TypeVar

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt, stop_before_delay

from clausegraph.domain.citation import Citation
from clausegraph.domain.regulation import Absence, Part, Version
from clausegraph.errors import BadInput, Unavailable

T = TypeVar("T")
Query = Mapping[str, str]
Reason = Literal["unavailable", "out_of_range", "not_found"]

IN_FLIGHT = 2
ATTEMPTS = 4
_PACE, _PACE_AFTER_429 = 0.15, 0.6  # seconds between requests; the service starts refusing at about ten a second
_FIRST_WAIT, _FIRST_WAIT_IF_BUSY = 0.1, 2.0  # seconds; each later wait is twice the last
_LONGEST_WAIT = 10.0
_HISTORY_PAGE, _HISTORY_PAGES = 1000, 50
_MAX_BYTES = 200 * 2**20


class Refusal(Unavailable):
    """The eCFR gave no usable answer."""

    def __init__(self, detail: str, reason: Reason = "unavailable", retry: bool = False, wait: float = 0) -> None:
        super().__init__(detail)
        self.reason: Reason = reason
        self.retry = retry and wait <= _LONGEST_WAIT  # told to stay away for longer, it stays away
        self.wait = wait
        self.attempts = 1

    def absence(self, part: str) -> Absence:
        return Absence(part=part, reason=self.reason, detail=str(self), attempts=self.attempts)


class Overload(Refusal):
    """The service is busy, failing or silent. It gets long pauses, which those in line need not sit through again."""


class Pacer:
    """Hands out start times. It holds no lock while it sleeps, so a cancelled request holds up nobody."""

    def __init__(self, interval: float) -> None:
        self.interval = interval
        self._next = 0.0

    async def wait(self) -> None:
        now = time.monotonic()
        start = max(now, self._next)
        self._next = start + self.interval
        await asyncio.sleep(start - now)


class Ecfr:
    def __init__(
        self,
        url: str,
        slot: Callable[[], AbstractAsyncContextManager[object]],
        timeout: float = 60,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        """Each request is made within a `slot`, of which all processes together have `IN_FLIGHT`."""
        self._url, self._slot, self._timeout, self._transport = url, slot, timeout, transport
        self._pacer = Pacer(0 if transport else _PACE)  # a transport of the caller's own is not the public service
        self._line = asyncio.Semaphore(IN_FLIGHT)  # waiting for a slot takes a database connection
        self._http: httpx.AsyncClient | None = None

    async def aclose(self) -> None:
        if self._http:
            await self._http.aclose()

    async def latest_dates(self) -> dict[int, date | None]:
        """The last day that each title can be asked for; None for a reserved title."""

        def read(body: Any) -> dict[int, date | None]:
            days = {int(title["number"]): title["up_to_date_as_of"] for title in body["titles"]}
            return {title: date.fromisoformat(day) if day else None for title, day in days.items()}

        return await self.json("/api/versioner/v1/titles.json", {}, read, quick=True)

    async def part(self, cited: Citation, day: date) -> Part:
        from clausegraph.cfr.parse import parse_parts  # a run that the mirror can answer never needs the parser

        def read(xml: bytes) -> Part:
            return {part.name: part for part in parse_parts(xml, cited.title)}[cited.part_name]

        return await self._get(f"/api/versioner/v1/full/{day}/title-{cited.title}.xml", {"part": cited.part}, read)

    async def versions(self, cited: Citation, attempts: int = ATTEMPTS) -> list[Version]:
        found: list[Version] = []
        for page in range(1, _HISTORY_PAGES + 1):
            query = {"part": cited.part, **({"page": str(page)} if page > 1 else {})}
            path = f"/api/versioner/v1/versions/title-{cited.title}.json"
            more = await self.json(path, query, _versions, quick=True, attempts=attempts)
            found += more
            if len(more) < _HISTORY_PAGE:  # the count of pages is sometimes left out
                return sorted(found, key=lambda version: version.amended)
        raise Refusal(f"The eCFR's version history of {cited.part_name} does not end.")

    async def json(
        self, path: str, query: Query, read: Callable[[Any], T], quick: bool = False, attempts: int = ATTEMPTS
    ) -> T:
        return await self._get(path, query, lambda body: read(json.loads(body)), quick, attempts)

    async def _get(
        self, path: str, query: Query, read: Callable[[bytes], T], quick: bool = False, attempts: int = ATTEMPTS
    ) -> T:
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: isinstance(error, Refusal) and error.retry),
            stop=stop_after_attempt(attempts) | stop_before_delay(self._timeout / 3),
            wait=_pause,
            reraise=True,
        )
        try:
            # Lists come back at once or not at all; a long part takes the service a while to assemble.
            return await retrying(self._attempt, path, query, read, self._timeout / (6 if quick else 2))
        except Refusal as refusal:
            refusal.attempts = retrying.statistics["attempt_number"]
            raise

    async def _attempt(self, path: str, query: Query, read: Callable[[bytes], T], patience: float) -> T:
        async with self._line, self._slot():
            await self._pacer.wait()
            response, body = await self._request(path, query, patience)
        if refusal := _refusal(response, body):
            if response.status_code == 429 and self._pacer.interval:
                self._pacer.interval = _PACE_AFTER_429
            raise refusal
        try:
            return await asyncio.to_thread(read, body)
        except (BadInput, ValueError, LookupError, TypeError):
            raise Refusal("The eCFR's answer was cut short or is not what was asked for.", retry=True) from None

    async def _request(self, path: str, query: Query, patience: float) -> tuple[httpx.Response, bytes]:
        try:
            self._http = self._http or httpx.AsyncClient(
                base_url=self._url,
                transport=self._transport,
                headers={
                    "User-Agent": f"clausegraph/{version('clausegraph')} (contract checker)",
                    "Accept-Encoding": "gzip",
                },
            )
            async with (
                asyncio.timeout(self._timeout),
                self._http.stream("GET", path, params=query, timeout=patience) as response,
            ):
                body = bytearray()
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > _MAX_BYTES:
                        raise Refusal(f"The eCFR's answer is larger than {_MAX_BYTES >> 20} MB.")
                return response, bytes(body)
        except (TimeoutError, httpx.TimeoutException):
            raise Overload("The eCFR did not answer in time.", retry=True) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = str(error).rstrip(".") or type(error).__name__
            raise Refusal(f"The connection to the eCFR failed ({cause}).", retry=True) from None


def _pause(state: RetryCallState) -> float:
    refusal = state.outcome.exception() if state.outcome else None
    doubled = 2.0 ** (state.attempt_number - 1)
    return max(refusal.wait, _FIRST_WAIT_IF_BUSY * doubled) if isinstance(refusal, Overload) else _FIRST_WAIT * doubled


def _versions(body: Any) -> list[Version]:
    return [
        Version(
            identifier=row["identifier"],
            name=" ".join((row["name"] or "").split()),
            amended=row["amendment_date"] or row["issue_date"],
            issued=row["issue_date"],
            removed=bool(row["removed"]),
        )
        for row in body["content_versions"]
    ]


def _refusal(response: httpx.Response, body: bytes) -> Refusal | None:
    """Only the service's own words for "no such content" are taken as an absence; any other 404 is an outage."""
    status, opening = response.status_code, body[:1000].decode(errors="replace")
    is_markup = opening.lstrip().lower().startswith(("<!doctype html", "<html"))
    is_page = is_markup or "html" in response.headers.get("Content-Type", "")
    if status == 200 and not is_page:
        return None
    if status in (200, 403) or response.is_redirect:
        return Refusal(f"The eCFR sent a web page in place of data (HTTP {status}); it may be blocking this address.")
    if status in (400, 404) and ("most recent issue date" in opening or "not currently available in this" in opening):
        return Refusal("The date is past the eCFR's latest.", "out_of_range")
    if status == 404 and not is_page and "No matching content" in opening:
        return Refusal("The eCFR has no such text on that date.", "not_found")
    asked = response.headers.get("Retry-After", "")
    wait = float(asked) if asked.isdecimal() else 0
    detail = f"The eCFR answered HTTP {status} {httpx.codes.get_reason_phrase(status)}".strip()
    return Overload(f"{detail}.", retry=True, wait=wait) if status == 429 or status >= 500 else Refusal(f"{detail}.")

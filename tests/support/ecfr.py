"""A small eCFR on loopback, serving fixture XML, with faults on demand and a log of what it was asked."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from lxml import etree

FAULTS = ("503", "429", "504", "hang", "reset", "botwall", "truncate", "html404")
_NO_CONTENT = 404, {"error": "No matching content found."}


class FakeEcfr:
    """Set `fault` (one of FAULTS, or None) and `latest` at will. A fault hits paths that hold `fault_on`."""

    def __init__(self, latest="2026-08-17"):
        self.latest = latest
        self.url = ""
        self.fault = None
        self.fault_on = ""
        self.faults_left = float("inf")
        self.requests = []
        self.headers = []
        self.closing = threading.Event()
        self._parts = {}

    def add(self, xml, since="2017-01-01", title=35):
        """Serve a part's XML from a date on. Add the same part again, with a later date, to amend it."""
        root = etree.fromstring(xml.encode() if isinstance(xml, str) else xml)
        self._parts.setdefault((str(title), root.get("N")), {})[str(since)] = root
        return self

    @property
    def text_requests(self):
        return [path for path in self.requests if "/full/" in path]

    def answer(self, path, query):
        *_, kind, day, name = path.split("/")
        title = name.removeprefix("title-").partition(".")[0]
        if name == "titles.json":
            return 200, {"titles": [{"number": n, "up_to_date_as_of": self.latest} for n in range(1, 51)]}
        if name == "agencies.json":
            bureau = {
                "name": "Bureau of Samples",
                "short_name": "BOS",
                "slug": "bos",
                "cfr_references": [{"title": 35}],
            }
            return 200, {"agencies": [{**bureau, "name": "Department of Fiction", "slug": "dof", "children": [bureau]}]}
        if name == "results":
            return 200, self._search(query)
        if day == "versions":
            return 200, {"content_versions": list(self._versions(title, query["part"]))}
        if day > self.latest:
            return 404, {
                "error": f"The requested date {day} is past the title's most recent issue date of {self.latest}"
            }
        if kind == "structure":
            parts = [self._on(t, part, day) for t, part in self._parts if t == title]
            children = [_outline(part) for part in parts if part is not None]
            return 200, {"type": "title", "identifier": title, "label": f"Title {title}", "children": children}
        part = self._on(title, query.get("part"), day)
        return _NO_CONTENT if part is None else (200, etree.tostring(part))

    def _on(self, title, part, day):
        editions = self._parts.get((title, part), {})
        return editions.get(max((since for since in editions if since <= day), default=None))

    def _versions(self, title, part):
        old = {}
        for since, root in sorted(self._parts.get((title, part), {}).items()):
            new = {section.get("N"): "".join(section.itertext()) for section in root.iter("DIV8", "DIV9")}
            for number in {**old, **new}:
                if old.get(number) != new.get(number) and since <= self.latest:
                    dates = {"amendment_date": since, "issue_date": since}
                    yield {"identifier": number, "name": f"§ {number}", "removed": number not in new, **dates}
            old = new

    def _search(self, query):
        wanted = query["query"].replace('"', "").lower()
        hits = [
            {
                "hierarchy": {"title": title, "part": part, "section": section.get("N")},
                "headings": {"section": section.findtext("HEAD")},
                "full_text_excerpt": f"<strong>{wanted}</strong>",
            }
            for (title, part), editions in self._parts.items()
            for root in editions.values()
            for section in root.iter("DIV8")
            if wanted in "".join(section.itertext()).lower()
        ]
        return {"results": hits, "meta": {"total_pages": 1}}


def _outline(element):
    children = [_outline(child) for child in element.iterchildren("DIV6", "DIV8", "DIV9")]
    kind = element.get("TYPE").lower()
    return {"type": kind, "identifier": element.get("N"), "label": element.findtext("HEAD"), "children": children}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        ecfr = self.server.ecfr
        ecfr.requests.append(self.path)
        ecfr.headers.append(dict(self.headers))
        fault = ecfr.fault if ecfr.fault_on in self.path and ecfr.faults_left > 0 else None
        ecfr.faults_left -= bool(fault)
        if fault == "hang":
            ecfr.closing.wait(120)
        elif fault in ("429", "504", "botwall", "html404"):
            self._send({"botwall": 200, "html404": 404}.get(fault) or int(fault), b"<html>Not now</html>", "text/html")
        elif fault == "503":
            self._send(503, b'{"message": "Title currently unavailable"}', "application/json", {"Retry-After": "30"})
        elif fault != "reset":
            url = urlsplit(self.path)
            status, body = ecfr.answer(url.path, dict(parse_qsl(url.query)))
            kind, body = ("xml", body) if isinstance(body, bytes) else ("json", json.dumps(body).encode())
            self._send(status, body[: len(body) // 2] if fault == "truncate" else body, f"application/{kind}")

    def _send(self, status, body, kind, headers=()):
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(body), **dict(headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def fake_ecfr(*xml, latest="2026-08-17", title=35):
    ecfr = FakeEcfr(latest)
    for part in xml:
        ecfr.add(part, title=title)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.ecfr, ecfr.url = ecfr, f"http://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True)
        thread.start()
        try:
            yield ecfr
        finally:
            ecfr.closing.set()
            server.shutdown()
            thread.join()

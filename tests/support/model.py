"""A scripted OpenAI-compatible server on loopback."""

import json
import re
import threading
import time
import zlib
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Refusal:
    status: int
    message: str = "Refused"
    headers: dict = field(default_factory=dict)


@dataclass
class LookUp:
    name: str
    arguments: dict


class Request:
    """What a script sees of one chat request."""

    def __init__(self, body):
        self.body = body
        self.text = "\n".join(str(m.get("content") or "") for m in body["messages"] if m["role"] != "system")
        # Each passage is a line of "[R1] its place", then its words up to the next label or the fence's end.
        found = re.findall(r"^\[([CR]\d+)\] ([^\n]*)\n(.*?)(?=^\[[CR]\d+\] |^<<<END)", self.text, re.M | re.S)
        self.places = {label: place for label, place, _ in found}
        self.passages = {label: words.strip() for label, _, words in found}

    @property
    def looked_up(self):
        return any(message["role"] == "tool" for message in self.body["messages"])

    def label(self, words):
        """The label of the first regulation passage that holds these words."""
        return next(label for label, text in self.passages.items() if label[0] == "R" and words in text)


def answer(verdict, *quotes, rationale="The clause and the regulation were compared.", confidence=0.9):
    """A well-formed answer. Each quote is a label and its words."""
    return {
        "quotes": [{"source": source, "text": text} for source, text in quotes],
        "rationale": rationale,
        "verdict": verdict,
        "confidence": confidence,
    }


def quoting(verdict, **rest):
    """A script that gives one verdict on everything, with true quotes of the first passages."""

    def script(request):
        labels = [label for label in ("C1", "R1") if label in request.passages]
        return answer(verdict, *((label, request.passages[label]) for label in labels), **rest)

    return script


def word_vector(text, size=256):
    """An embedding in which texts that share words lie close."""
    vector = [0.0] * size
    for word in re.findall(r"[a-z]{4,}", text.lower()):
        vector[zlib.crc32(word.encode()) % size] += 1
    return vector


class ModelServer(ThreadingHTTPServer):
    """`script(request)` returns text, a dict to send as JSON text, a `LookUp` or a `Refusal`."""

    request_queue_size = 128

    def __init__(self, script, delay):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.delay = script, delay
        self.embed = word_vector
        self.log = []  # the path, headers, body and time of every request
        self.in_flight = self.most_in_flight = 0
        self.lock = threading.Lock()

    @property
    def chats(self):
        return [Request(entry["body"]) for entry in self.log if entry["path"].endswith("/chat/completions")]

    @property
    def environment(self):
        return {"CLAUSEGRAPH_MODEL": "scripted", "CLAUSEGRAPH_MODEL_URL": self.url}

    def handle_error(self, request, client_address):
        """A client that was killed in mid-request is part of some tests."""

    def chat(self, body):
        reply = self.script(Request(body))
        if isinstance(reply, Refusal):
            return reply
        message = {"role": "assistant", "content": json.dumps(reply) if isinstance(reply, dict) else reply}
        if isinstance(reply, LookUp):
            function = {"name": reply.name, "arguments": json.dumps(reply.arguments)}
            call = {"id": f"call{len(self.log)}", "type": "function", "function": function}
            message |= {"content": None, "tool_calls": [call]}
        return {
            "id": "chat",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120},
        }

    def embeddings(self, body):
        vectors = [self.embed(text) for text in body["input"]]
        if isinstance(vectors[0], Refusal):
            return vectors[0]
        return {"data": [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.log.append({"path": self.path, "headers": dict(self.headers), "body": body, "at": time.monotonic()})
            server.in_flight += 1
            server.most_in_flight = max(server.most_in_flight, server.in_flight)
        time.sleep(server.delay)
        try:
            reply = server.embeddings(body) if self.path.endswith("/embeddings") else server.chat(body)
        except Exception as error:  # a broken script should be read in the failure, not retried as an outage
            reply = Refusal(418, repr(error))
            print(f"The script failed: {error!r}")
        with server.lock:
            server.in_flight -= 1
        refusal = reply if isinstance(reply, Refusal) else None
        content = json.dumps({"error": {"message": refusal.message}} if refusal else reply).encode()
        self.send_response(refusal.status if refusal else 200)
        headers = {"Content-Type": "application/json", "Content-Length": len(content)}
        for name, value in (headers | (refusal.headers if refusal else {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def model_server(script=None, delay=0.0):
    with ModelServer(script or quoting("undetermined"), delay) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()

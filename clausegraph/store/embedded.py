"""A private Postgres in the data folder. It starts with its first user and stops with its last.

Each user holds a shared lock on one file. The kernel drops the lock of a killed process, so
whoever can take it exclusively on the way out is the last.
"""

import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from psycopg import pq
from psycopg.conninfo import make_conninfo

from clausegraph.errors import Unavailable
from clausegraph.store.programs import find_programs, server_account

_USER = "clausegraph"
_CONFIG = """
listen_addresses = ''
unix_socket_permissions = 0700
max_connections = 200
shared_buffers = 256MB
max_wal_size = 2GB
# The log is outside the reach of a purge, so no statement or value may reach it.
log_min_error_statement = panic
log_error_verbosity = terse
log_checkpoints = off
"""


@contextmanager
def private_server(home: Path) -> Iterator[str]:
    """Yield the connection string of the server in `home`."""
    server = _Server(home.expanduser().resolve() / "postgres")
    try:
        server.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        users = (server.folder / "users.lock").open("a")
    except OSError as error:
        raise Unavailable(f"Cannot use the data folder {home}: {error.strerror}. Set CLAUSEGRAPH_HOME.") from None
    with users:
        with server.exclusively():
            fcntl.flock(users, fcntl.LOCK_SH)
            conninfo = server.ensure_running()
        try:
            yield conninfo
        finally:
            with server.exclusively():
                fcntl.flock(users, fcntl.LOCK_UN)
                with suppress(BlockingIOError):
                    fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    server.stop()
                    fcntl.flock(users, fcntl.LOCK_UN)


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A data folder that is removed afterwards, with its server. Another process does that, as this may be killed."""
    home = Path(tempfile.mkdtemp(prefix="clausegraph-scratch-"))
    home.chmod(0o711)  # as root, the server may have to run as another user
    with subprocess.Popen([sys.executable, "-P", "-m", __name__, home], stdin=subprocess.PIPE, start_new_session=True):
        yield home


class _Server:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data = folder / "data"

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        with (self.folder / "control.lock").open("a") as control:
            fcntl.flock(control, fcntl.LOCK_EX)
            yield

    def ensure_running(self) -> str:
        # A killed command may have left a server on its way up or down, or its backends still exiting.
        deadline = time.monotonic() + 30
        while not (conninfo := self._answering()):
            try:
                self._start()
            except _Failed as failure:
                if time.monotonic() > deadline or not (self.data / "postmaster.pid").exists():
                    raise Unavailable(f"The private Postgres did not start: {failure}") from None
                time.sleep(0.2)
        return conninfo

    def stop(self) -> None:
        if socket := self._socket_folder():
            with suppress(_Failed, OSError):
                self._run("pg_ctl", "stop", "--pgdata", self.data, "--mode", "fast")
                Path(socket).rmdir()

    def _socket_folder(self) -> str | None:
        with suppress(FileNotFoundError, IndexError):
            return (self.data / "postmaster.pid").read_text().splitlines()[4]
        return None

    def _answering(self) -> str | None:
        socket = self._socket_folder()
        conninfo = make_conninfo(host=socket, port=5432, user=_USER, dbname="postgres", sslmode="disable")
        return conninfo if socket and pq.PGconn.ping(conninfo.encode()) == pq.Ping.OK else None

    def _start(self) -> None:
        self._hand_over(self.folder)
        if not self.data.exists():
            self._create()
        # A socket's path has about 100 bytes, too few for some data folders. mkdtemp's is ours alone.
        socket = Path(tempfile.mkdtemp(prefix="clausegraph-", dir="/tmp"))
        self._hand_over(socket)
        log = self.folder / "server.log"
        try:
            self._run("pg_ctl", "start", "--pgdata", self.data, "--log", log, "--options", f"-p 5432 -k {socket}")
        except _Failed as failure:
            shutil.rmtree(socket)
            raise _Failed(f"{failure} See {log}.") from None

    def _create(self) -> None:
        """Build it aside, so that an interrupted first start leaves no half-made database."""
        draft = self.folder / f"new-{os.getpid()}"
        for leftover in self.folder.glob("new-*"):
            shutil.rmtree(leftover, ignore_errors=True)
        self._run("initdb", draft, "--username", _USER, "--auth", "trust", "--encoding", "UTF8", "--no-locale")
        with (draft / "postgresql.conf").open("a") as config:
            config.write(_CONFIG)
        draft.rename(self.data)

    def _hand_over(self, folder: Path) -> None:
        account = server_account()
        if account.user is not None:
            shutil.chown(folder, account.user, account.group)

    def _run(self, program: str, *arguments: str | Path) -> None:
        version = self.data / "PG_VERSION"
        programs = find_programs(int(version.read_text()) if version.exists() else None)
        account = server_account()
        try:
            done = subprocess.run(
                [*account.prefix, programs / program, *arguments],
                capture_output=True,
                text=True,
                cwd="/",
                env={name: value for name, value in os.environ.items() if not name.startswith("PG")} | {"LC_ALL": "C"},
                user=account.user,
                group=account.group,
                start_new_session=True,  # Ctrl-C must not reach a server that others share
            )
        except OSError as error:
            raise _Failed(f"{error}.") from None
        if done.returncode:
            remedy = " As root, set CLAUSEGRAPH_HOME to a folder that 'nobody' can reach." if account.user else ""
            raise _Failed(f"{done.stderr.strip().rstrip('.')}.{remedy}")


class _Failed(Exception):
    pass


if __name__ == "__main__":
    sys.stdin.read()  # until the user of the scratch folder lets go of it, or dies
    _Server(Path(sys.argv[1], "postgres")).stop()
    shutil.rmtree(sys.argv[1], ignore_errors=True)

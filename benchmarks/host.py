"""A static host on this machine: gzip, cache headers and, on request, the delay and speed of a 4G connection.

The connection is slowed here and not in the browser, so that workers and service workers wait like everything else.
"""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import monotonic, sleep
from urllib.parse import unquote, urlsplit

CHUNK = 16_384


@dataclass(frozen=True)
class Connection:
    round_trip: float
    bytes_per_second: float


FOUR_G = Connection(round_trip=0.06, bytes_per_second=9e6 / 8)


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


@cache
def _compress_ahead(folder: Path) -> None:
    """A real host has its files compressed already. Pages and small files take no time to speak of."""
    for file in folder.rglob("*"):
        if file.suffix != ".html" and file.stat().st_size > CHUNK and file.is_file():
            _gzipped(file.resolve())


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, connection: Connection | None) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.connection = connection
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.sent = 0
        self._lock = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        """Waits for as long as `size` bytes take on the one line that all requests share."""
        with self._lock:
            self.sent += size
            if not self.connection:
                return
            # A late wake-up from the last wait must not count against the line.
            self._free_at = max(self._free_at, monotonic() - 0.005) + size / self.connection.bytes_per_second
            until = self._free_at
        sleep(max(0, until - monotonic()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def handle(self) -> None:
        # The browser is closed as soon as it has shown a result, often in the middle of a download.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        file = (self.server.folder / (path + "index.html" if path.endswith("/") else path).lstrip("/")).resolve()
        if self.server.connection:
            sleep(self.server.connection.round_trip)
        if not (file.is_relative_to(self.server.folder.resolve()) and file.is_file()):
            self.send_error(404)
            return
        body = _gzipped(file)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            self.server.carry(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        """Stays quiet."""


@contextmanager
def hosting(folder: Path, connection: Connection | None = None) -> Iterator[Host]:
    _compress_ahead(folder)
    with Host(folder, connection) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()

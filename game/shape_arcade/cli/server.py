"""Serves the site from memory on the loopback address, so it can give out nothing else."""

import errno
import hashlib
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.page import media_type
from shape_arcade.cli.site import Site


def serve(build: Callable[[], Site], port: int, open_browser: bool, fragment: str = "") -> None:
    with SiteServer(build, port) as server:
        server.rebuild()
        address = server.address + fragment
        print(f"Shape Arcade is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


class SiteServer(ThreadingHTTPServer):
    """Builds again for every load of the page, which is how a reload picks up edits."""

    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port
    request_queue_size = 64
    content_encoding = ""  # for files that are compressed already

    def __init__(self, build: Callable[[], Site], port: int) -> None:
        self._build = build
        self._building = threading.Lock()
        self.site: Site = {}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
            message = f"cannot listen on port {port}: {cause}. Choose another with --port."
            raise CommandError(message) from error

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def rebuild(self) -> None:
        with self._building:
            self.site = self._build()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser left in mid-download
            super().handle()

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if name == "index.html":
            try:
                self.server.rebuild()
            except CommandError as error:
                print(f"shape-arcade: {error}", file=sys.stderr)
                self._answer(HTTPStatus.INTERNAL_SERVER_ERROR, str(error).encode())
                return
        if name in self.server.site:
            self._answer(HTTPStatus.OK, self.server.site[name], name)
        else:
            self._answer(HTTPStatus.NOT_FOUND, b"Not found")

    def do_HEAD(self) -> None:
        self.do_GET()

    def _answer(self, status: HTTPStatus, body: bytes, name: str = "error.txt") -> None:
        tag = f'"{hashlib.sha1(body, usedforsecurity=False).hexdigest()}"'
        is_cached = status is HTTPStatus.OK and self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_cached else status)
        self.send_header("Content-Type", media_type(name))
        if status is HTTPStatus.OK and self.server.content_encoding:
            self.send_header("Content-Encoding", self.server.content_encoding)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.end_headers()
        if self.command == "GET" and not is_cached:
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the address and for errors."""

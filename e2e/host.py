"""A static host with habits of its own, whose files can change while a page is open."""

import mimetypes
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote, unquote, urlsplit

FOLDER = "a b/games/"


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.sent = []
        self.wrong_types = {}
        self.broken_off = set()
        self.answers_missing_with_index = False
        self.origin = f"http://127.0.0.1:{self.server_port}/"
        self.address = self.origin + quote(FOLDER)
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def upload(self, site, folder=FOLDER):
        self.files.update({folder + name: content for name, content in site.items()})

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = unquote(urlsplit(self.path).path)[1:]
        name += "index.html" if name.endswith("/") or not name else ""
        if name not in host.files and host.answers_missing_with_index:
            name = FOLDER + "index.html"
        if name not in host.files:
            self.send_error(404)
            return
        body, suffix = host.files[name], name.rpartition(".")[2]
        host.sent.append(name.removeprefix(FOLDER))
        self.send_response(200)
        self.send_header(
            "Content-Type",
            host.wrong_types.get(suffix) or mimetypes.guess_type(name)[0] or "text/plain",
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body[: len(body) // 2] if suffix in host.broken_off else body)

    def log_message(self, *_):
        pass

"""A site served for the length of a `with` block, on a free port."""

import gzip
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from shape_arcade.cli.server import SiteServer
from shape_arcade.cli.site import Site


@contextmanager
def hosted(site: Site, gzipped: bool = False) -> Iterator[str]:
    if gzipped:
        site = {name: gzip.compress(content, compresslevel=6) for name, content in site.items()}
    with SiteServer(lambda: site, port=0) as server:
        server.content_encoding = "gzip" if gzipped else ""
        server.rebuild()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()

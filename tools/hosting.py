"""A site served for the length of a `with` block, on a free port."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from shape_arcade.server import SiteServer
from shape_arcade.site import Site


@contextmanager
def hosted(site: Site) -> Iterator[str]:
    with SiteServer(lambda: site, port=0) as server:
        server.rebuild()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()

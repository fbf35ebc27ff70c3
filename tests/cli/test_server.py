from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tools.hosting import hosted


@pytest.fixture(scope="module")
def get():
    with hosted({"index.html": b"page", "a.wasm": b"code"}) as address:

        def request(path, **headers):
            connection = HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            body = response.read()
            connection.close()
            return response, body

        yield request


def test_files_come_with_their_types(get):
    response, body = get("/a.wasm?v=1")
    assert (response.headers["Content-Type"], body) == ("application/wasm", b"code")
    assert get("/")[1] == b"page"


def test_an_unchanged_file_is_not_sent_twice(get):
    response, body = get("/a.wasm", **{"If-None-Match": get("/a.wasm")[0].headers["ETag"]})
    assert (response.status, body) == (304, b"")


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/game/main.py"])
def test_nothing_but_the_site_is_given_out(get, path):
    assert get(path)[0].status == 404

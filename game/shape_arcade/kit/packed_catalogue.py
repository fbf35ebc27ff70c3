"""Two things that a compiled catalogue's download is spared, which are a third of it.

One is the English of its messages, which the page has already. The other is where each string
starts, which follows from their lengths. gettext then reads the file as it would any other.
"""

from base64 import b85encode
from functools import lru_cache
from itertools import accumulate
from zlib import crc32

_HEADER = 28  # bytes, of which 8 to 12 are the number of messages


@lru_cache(maxsize=512)
def key_of(message: str) -> str:
    """Its first letters keep like messages together, which compresses better."""
    return message[:2] + b85encode(crc32(message.encode()).to_bytes(4))[-3:].decode()


def without_offsets(compiled: bytes) -> bytes:
    content = bytearray(compiled)
    table = _table(content)
    for index in range(1, len(table), 2):
        table[index] = 0
    return bytes(content)


def with_offsets(packed: bytes) -> bytes:
    content = bytearray(packed)
    table = _table(content)
    starts = accumulate([length + 1 for length in table[:-2:2]], initial=_HEADER + table.nbytes)
    for index, start in enumerate(starts):
        table[2 * index + 1] = start
    return bytes(content)


def _table(content: bytearray) -> memoryview:
    """A length and an offset for each key, and then for each translation."""
    count = int.from_bytes(content[8:12], "little")
    return memoryview(content)[_HEADER : _HEADER + 16 * count].cast("I")

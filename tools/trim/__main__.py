import sys

from shape_arcade.cli.errors import CommandError
from shape_arcade.cli.trimming import MANIFEST
from tools.trim.manifest import make_manifest

if __name__ == "__main__":
    try:
        MANIFEST.write_bytes(make_manifest().encode())
    except CommandError as error:
        sys.exit(f"dev.py: {error}")
    print(f"Wrote {MANIFEST}")

import sys

from shape_arcade.cli import main

sys.exit(main())

import sys

from shape_arcade.cli.main import main

sys.exit(main())

"""The command that builds and serves the site. None of it reaches the page."""

"""MatchMania: an endless match-3."""

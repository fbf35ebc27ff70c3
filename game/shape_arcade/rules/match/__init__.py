"""MatchMania's rules."""

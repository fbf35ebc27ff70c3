"""Journey: MatchMania in stages, each with a move limit and goals."""

"""What Journey adds to MatchMania. It is loaded when a stage or the map is first opened."""

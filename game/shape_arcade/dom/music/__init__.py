"""The two pieces of music. None of this is loaded until music is on."""

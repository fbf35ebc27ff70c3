"""How those records are read, written, exported and migrated."""

"""The one write path: load a game, decide, append."""

"""Checking a game from its export alone, with no server."""

"""The routes, one file to a topic."""

"""The events of a game, and how each changes the state.

Applying an event takes no rule: every cost, roll and coin is written in it. So a fix to a rule never changes a stored
game. These classes are the log's format, and their docstrings are published in openapi.yaml.
"""

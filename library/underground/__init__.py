"""Small World Underground for bots and research. Only `__all__`, the arena and `pettingzoo` are public."""

from . import bots, cards
from ._action import Action
from ._client import Client
from ._errors import IllegalAction, RulesMismatch, ServerError
from ._game import Game

__all__ = ["Action", "Client", "Game", "IllegalAction", "RulesMismatch", "ServerError", "bots", "cards"]

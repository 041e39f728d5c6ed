import pytest

from tests.support.exports import eventful_game, export_of


@pytest.fixture(scope="session")
def finished():
    """A finished game. Tests must not play on in it."""
    return eventful_game(3, seed=3)


@pytest.fixture
def export(finished):
    return export_of(finished)

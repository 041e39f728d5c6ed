"""What a story calls its players and its regions."""

from collections.abc import Callable

from ...events.envelope import Event, evolve, replay
from ...language import Text, plural
from ...model.board import RegionId
from ...model.moments import Moment
from ...rules.names import TERRAIN_NAMES
from ..articles import the
from ..people.naming import Names, shown_beside, shown_name, shown_names
from .phrases import utc


class StoryContext:
    """The game as far as the story has followed it."""

    def __init__(self, created: Event, names: Names, when: Callable[[Moment], str] = utc) -> None:
        self.game = replay([created])
        self.when, self._names = when, names
        self._terrain = {region.id: region.terrain for region in self.game.board.regions}

    def follow(self, events: list[Event]) -> None:
        evolve(self.game, [event for event in events if event.seq > self.game.version])

    def who(self, seat: int | None) -> Text:
        seated = dict(enumerate(shown_names(self.game.seats, self._names)))
        return seated[seat] if seat in seated else Text("?")  # only in a forged file

    def person(self, player: str) -> Text:
        return shown_beside(player, self.game.seats, self._names)

    def alone(self, player: str) -> Text:
        """For a sentence that gives the seat itself."""
        return shown_name(self._names.get(player))

    def where(self, region: RegionId) -> Text:
        return Text("region {region} ({terrain})", region=region, terrain=self._terrain_of(region))

    def target(self, region: RegionId, seat: int | None) -> Text:
        """A region that the seat aims at, and whose it is."""
        table = self.game.table
        force = table.force_in(region)
        if force and force.seat != seat:
            race = Text("{race} in decline", race=the(force.race)) if force.declined else the(force.race)
            held = Text("held by {who} with {race}", who=self.who(force.seat), race=race)
        elif force and force.declined:
            held = Text("held by {race}, {who}'s own race in decline", race=the(force.race), who=self.who(seat))
        elif monsters := table.monsters.get(region):
            held = plural("guarded by {count} monster", "guarded by {count} monsters", monsters)
        else:
            return self.where(region)
        return Text("region {region} ({terrain})", region=region, terrain=[self._terrain_of(region), held])

    def _terrain_of(self, region: RegionId) -> Text | str:
        return TERRAIN_NAMES[self._terrain[region]] if region in self._terrain else "?"

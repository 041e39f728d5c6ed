"""Plays a match between 2 to 5 bots, one in each seat, and prints their win rates."""

import argparse
import csv
import math
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from . import cards
from ._domain.model.board import SEAT_COUNTS
from ._match import Showing, Standing, bot_named, play_match, standing

__all__: list[str] = []  # it is a command


def _main() -> None:
    arguments = _arguments()
    names = arguments.bots
    seeds = math.ceil(arguments.games / len(names))
    count = seeds * len(names)
    match = play_match(names, count, arguments.seed, arguments.jobs, arguments.save)
    games = sorted(tqdm(match, total=count, unit="game", leave=False), key=lambda game: (game[0].seed, game[0].seat))
    print(f"{count} games: seeds {arguments.seed} to {arguments.seed + seeds - 1}, each in {len(names)} seatings.\n")
    print(_table(names, [standing(showings) for showings in zip(*games, strict=True)]))
    if arguments.by_card:
        print(f"\n{_by_card([showing for game in games for showing in game])}")
    if arguments.csv:
        with arguments.csv as file:
            csv.writer(file).writerows(_rows(names, games))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m underground.arena", description=__doc__)
    parser.add_argument("bots", nargs="+", metavar="BOT", help="strong, greedy, random, or module:function")
    parser.add_argument("--games", type=int, default=100, help="rounded up to seat all alike (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (default: %(default)s)")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="write each game's export there")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each game there")
    parser.add_argument("--by-card", action="store_true", help="also report the wins of those who picked each card")
    arguments = parser.parse_args()
    if len(arguments.bots) not in SEAT_COUNTS:
        parser.error("name 2 to 5 bots, one for each seat")
    if arguments.games < 1 or (arguments.jobs is not None and arguments.jobs < 1):
        parser.error("--games and --jobs are 1 or more")
    for name in arguments.bots:
        try:
            bot_named(name)
        except (ImportError, AttributeError, ValueError) as error:
            parser.error(f"cannot load the bot {name}: {error}")
    try:  # now, and not after a long match
        if arguments.save:
            arguments.save.mkdir(parents=True, exist_ok=True)
        arguments.csv = arguments.csv and arguments.csv.open("w", encoding="utf-8", newline="")
    except OSError as error:
        parser.error(f"cannot write {error.filename}: {error.strerror}")
    return arguments


def _table(names: Sequence[str], standings: Sequence[Standing]) -> str:
    width = max(map(len, ["bot", *names]))
    lines = [f"{'bot':{width}}    wins     95% interval  coins  CPU s a turn   worst"]
    for name, row in zip(names, standings, strict=True):
        wins = f"{row.win_rate:6.1%}  {row.low:6.1%} - {row.high:6.1%}"
        lines.append(f"{name:{width}}  {wins}  {row.coins:5.1f}  {row.turn_mean:12.3f}  {row.turn_worst:6.3f}")
    return "\n".join(lines)


def _by_card(showings: Sequence[Showing]) -> str:
    picked = {card: [each for each in showings if card in each.cards] for card in (*cards.races, *cards.powers)}
    rows = sorted(((standing(own), card, len(own)) for card, own in picked.items() if own), reverse=True)
    lines = [f"{card:14}{n:7}  {row.win_rate:6.1%}  {row.low:6.1%} - {row.high:6.1%}" for row, card, n in rows]
    return "\n".join([f"{'card':14} picked    wins     95% interval", *lines])


def _rows(names: Sequence[str], games: Sequence[Sequence[Showing]]) -> Iterator[list[object]]:
    """The bots' columns are numbered in the order in which they were named."""
    columns = ("bot", "seat", "win", "coins", "cards")
    yield ["seed", "seating", *(f"{column}_{n}" for n in range(1, len(names) + 1) for column in columns)]
    for game in games:
        cells = ((name, it.seat, it.win, it.coins, " ".join(it.cards)) for name, it in zip(names, game, strict=True))
        yield [game[0].seed, game[0].seat, *chain.from_iterable(cells)]


if __name__ == "__main__":
    _main()

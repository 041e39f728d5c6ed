"""Amounts, spans of time and lists of regions, in words."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from ...events.pieces import RaceReinforced
from ...language import Language, Text, joined, plural
from ...model.actions import Layout
from ...model.board import RegionId
from ...model.moments import Moment
from ...model.table import ScoreLine
from ..articles import the

_PLURAL_PIECES = ("socks",)


def sentence(clause: Text) -> Text:
    return Text("{clause:capital}.", clause=clause)


def coins(count: int) -> Text:
    return plural("{count} coin", "{count} coins", count)


def tokens(count: int) -> Text:
    return plural("{count} token", "{count} tokens", count)


def hammers(count: int) -> Text:
    return plural("{count} silver hammer", "{count} silver hammers", count)


def regions(ids: list[RegionId]) -> Text:
    return plural("region {ids}", "regions {ids:and}", len(ids), ids=ids)


def layout(counts: Layout) -> list[Text]:
    return [Text("{count} in region {region}", count=count, region=region) for region, count in sorted(counts.items())]


def span(milliseconds: int) -> Text:
    seconds = -(-milliseconds // 1000)
    parts = (seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s")
    return Text("{span}", span=" ".join(f"{count} {unit}" for count, unit in parts if count))


def utc(moment: Moment) -> str:
    """It does not parse the moment, which may come from a forged file."""
    return f"{moment[:10]} {moment[11:19]} UTC"


def local_time(moment: Moment, zone: str, language: Language) -> str:
    """For example "Saturday 16 Jan, 09:00 (Madrid)"."""
    from babel.dates import format_datetime  # slow to import, and seldom needed

    shown = format_datetime(
        datetime.fromisoformat(moment).astimezone(ZoneInfo(zone)), "EEEE d MMM, HH:mm", locale=language
    )
    return f"{shown} ({zone.rpartition('/')[2].replace('_', ' ')})"


def gains(fact: RaceReinforced) -> list[Text]:
    return [told(count) for told, count in ((tokens, fact.tokens), (hammers, fact.hammers)) if count]


def piece_moved(piece: str, region: RegionId | None) -> Text:
    if region is None:
        return Text("{piece} leaves the board", piece=the(piece))
    count = 2 if piece in _PLURAL_PIECES else 1
    return plural(
        "{piece} goes to region {region}", "{piece} go to region {region}", count, piece=the(piece), region=region
    )


def sources(lines: tuple[ScoreLine, ...], who: Callable[[int], Text]) -> Text:
    """For example "3 for regions 4, 5 and 9; 1 for the power Mystic in region 5"."""
    groups = defaultdict(list)
    for line in lines:
        groups[line.source, line.payer].append(line)
    told = []
    for (source, payer), group in groups.items():
        earners = [line.region for line in group if isinstance(line.region, int)]
        part = Text("{count} for {reason}", count=sum(line.coins for line in group), reason=_reason(source, earners))
        told.append(Text("{part}, taken from {who}", part=part, who=who(payer)) if isinstance(payer, int) else part)
    return joined(told, "; ")


def _reason(source: str, earners: list[int]) -> Text:
    if not earners:
        return the(source)
    if source == "region":
        return regions(earners)
    if source == "declined_region":
        return Text("{regions} in decline", regions=regions(earners))
    return Text("{source} in {regions}", source=the(source), regions=regions(earners))

"""Setups that several tests start from."""

# Seat 0 is to pick Ogres, with 9 tokens, from slot 0.
OPENING = {"races": ["ogres", "drow", "shrooms", "kraken", "mummies"], "powers": ["stone", "mining", "mystic"]}

PICK, END = {"type": "pick", "slot": 0}, {"type": "end_turn"}


def conquer(region, **options):
    return {"type": "conquer", "region": region, **options}


def skirmish(hand=4, **setup):
    """Two seats. Seat 0's Shrooms are in region 7, beside 2, 6 and 13 (which cost 2) and 12 (which costs 3)."""
    seats = [
        {"active": {"race": "shrooms", "power": "mystic", "hand": hand}},
        {"active": {"race": "ogres", "power": "stone", "hand": 3}},
    ]
    regions = [{"id": 7, "race": "shrooms", "tokens": 1}, {"id": 27, "race": "ogres", "tokens": 1}]
    return {"position": {"seats": seats, "regions": regions}, **setup}


# Three seats. When seat 0 takes region 4 and ends its turn, seat 2 is asked to regroup 2 tokens over 16 and 21.
RAID = {
    "position": {
        "seats": [
            {"active": {"race": "ogres", "power": "stone", "hand": 5}},
            {},
            {"active": {"race": "drow", "power": "mining"}},
        ],
        "regions": [
            {"id": 3, "race": "ogres", "tokens": 1},
            {"id": 4, "race": "drow", "tokens": 3},
            {"id": 16, "race": "drow", "tokens": 1},
            {"id": 21, "race": "drow", "tokens": 2},
        ],
    }
}
RAIDING_TURN = {"actions": [conquer(4), END]}

# Seat 1 ends the game, and wins it, by ending its turn.
LAST_TURN = {
    "position": {
        "round": 10,
        "turn": 1,
        "seats": [{}, {"active": {"race": "ogres", "power": "stone"}}],
        "regions": [{"id": 2, "race": "ogres", "tokens": 2}],
    }
}

"""Measuring side by side."""

from statistics import median


def in_turns(rounds, **measures):
    """Run each in turn, many times, so that a drift of the machine touches all alike. Gives the medians.

    A measure returns one figure, or several by name.
    """
    figures = {}
    for _ in range(rounds):
        for name, measure in measures.items():
            found = measure()
            named = {f"{name}_{part}": n for part, n in found.items()} if isinstance(found, dict) else {name: found}
            for key, figure in named.items():
                figures.setdefault(key, []).append(figure)
    return {name: median(values) for name, values in figures.items()}

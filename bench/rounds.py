"""Measuring side by side."""

from statistics import median


class Rounds:
    """Runs each measure in turn, many times, so that a drift of the machine touches all alike.

    A measure returns one figure, or several by name.
    """

    def __init__(self, rounds, **measures):
        self._figures = {}
        for _ in range(rounds):
            for name, measure in measures.items():
                found = measure()
                named = {f"{name}_{part}": n for part, n in found.items()} if isinstance(found, dict) else {name: found}
                for key, figure in named.items():
                    self._figures.setdefault(key, []).append(figure)

    def medians(self):
        return {name: median(figures) for name, figures in self._figures.items()}

    def ratio(self, ours, theirs):
        """The median of each round's own ratio."""
        return median(a / b for a, b in zip(self._figures[ours], self._figures[theirs], strict=True))

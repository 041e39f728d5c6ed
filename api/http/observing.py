"""The log line and the counts of each request, and the metrics page."""

import logging
import time
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from flask import Response
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from api.http.call import Call
from service.app import App
from service.operations import monitoring
from service.operations.monitoring import Measurements

METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_BUCKETS = [*map(str, _BOUNDS), "+Inf"]
_COUNTERS = {
    "requests": ("Requests answered.", ["route", "status"]),
    "appends": ("Appends to games' logs.", []),
    "jobs": ("Jobs that the workers ran.", ["kind", "outcome"]),
    "deliveries": ("Attempts to deliver a notice.", ["channel", "outcome"]),
    "unreadable_records": ("Stored records that could not be read.", ["kind"]),
}

log = logging.getLogger("api.requests")


def observe(call: Call, response: Response) -> None:
    """The route stands in for the path: a game's id is all that it takes to watch it, and a link may hold a code."""
    seconds = time.perf_counter() - call.started
    route = (call.request.endpoint or "none").rpartition(".")[2]
    monitoring.count(call.app, "requests", route, str(response.status_code))
    if not call.query.get("wait"):  # a long poll is meant to be slow
        monitoring.count(call.app, "latency", route, _BUCKETS[bisect_left(_BOUNDS, seconds)])
        monitoring.count(call.app, "latency", route, "sum", amount=seconds)
    fields = {
        "request_id": call.request_id,
        "route": route,
        "status": response.status_code,
        "problem": call.problem,
        "player": call.player,
        "ms": round(seconds * 1000, 2),
    }
    log.info("request", extra={"fields": fields})


def exposition(app: App) -> bytes:
    registry = CollectorRegistry(auto_describe=False)
    registry.register(_Totals(monitoring.measure(app)))
    return generate_latest(registry)


class _Totals(Collector):
    def __init__(self, measured: Measurements) -> None:
        self._measured = measured

    def collect(self) -> Iterator[Metric]:
        measured, totals = self._measured, self._measured.totals
        for name, (description, labels) in _COUNTERS.items():
            counter = CounterMetricFamily(f"underground_{name}", description, labels=labels)
            for series, value in totals.items():
                if series[0] == name:
                    counter.add_metric(series[1:], value)
            yield counter

        latency = HistogramMetricFamily("underground_request_seconds", "Time to answer a request.", labels=["route"])
        for route in sorted({series[1] for series in totals if series[0] == "latency"}):
            counts = accumulate(totals.get(("latency", route, bucket), 0) for bucket in _BUCKETS)
            latency.add_metric([route], list(zip(_BUCKETS, counts, strict=True)), totals.get(("latency", route, "sum")))
        yield latency

        yield GaugeMetricFamily("underground_overdue_jobs", "Work that is past its time.", measured.overdue_jobs)
        yield GaugeMetricFamily("underground_workers_up", "1 if a worker is alive.", measured.workers_up)
        queued = GaugeMetricFamily("underground_queued_jobs", "Jobs that wait for a worker.", labels=["queue"])
        for queue, length in measured.queued_jobs.items():
            queued.add_metric([queue], length)
        yield queued
        yield GaugeMetricFamily(
            "underground_late_seconds", "How long the oldest work that is due has waited.", measured.late_seconds
        )
        if measured.counts:
            yield GaugeMetricFamily("underground_players", "Accounts.", measured.counts.players)
            games = GaugeMetricFamily("underground_games", "Games.", labels=["status"])
            for status, count in measured.counts.games.items():
                games.add_metric([status], count)
            yield games

"""Health and metrics."""

from typing import Literal

from flask import Response
from msgspec import Struct

from api.answers import json_answer
from api.call import Call
from api.endpoints import Endpoint, Routes
from api.observing import METRICS_TYPE, exposition

routes = Routes("operations", "Health and metrics.")


class Health(Struct):
    """`degraded` means that moves are taken, but scoring, bots, clocks and notices wait for a worker."""

    status: Literal["ok", "degraded"]
    redis: Literal["up"]
    workers: Literal["up", "down"]


@routes.add(Endpoint("GET", "/health", "open", Health, problems=["storage_unavailable"]))
def get_health(call: Call) -> Response:
    """Check the server

    200 when it can store moves, and 503 when it cannot: the check makes a real write.
    """
    call.store.uptime.beat("web")
    working = call.store.uptime.is_alive("worker")
    return json_answer(Health("ok" if working else "degraded", "up", "up" if working else "down"))


@routes.add(
    Endpoint(
        "GET", "/metrics", "open", also_as={"text/plain": "Prometheus's text format."}, problems=["storage_unavailable"]
    )
)
def get_metrics(call: Call) -> Response:
    """Get the metrics

    Totals for all the processes that share this store, so scrape only one of them.
    """
    return Response(exposition(call.store), content_type=METRICS_TYPE)

"""Health and metrics."""

from flask import Response

from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.http.observing import METRICS_TYPE, exposition
from service.operations import monitoring
from service.operations.monitoring import Health

routes = Routes("operations", "Health and metrics.")


@routes.add(Endpoint("GET", "/health", "open", Health, problems=["storage_unavailable"]))
def get_health(call: Call) -> Health:
    """Check the server

    200 when it can store moves, and 503 when it cannot: it answers from a real write of the last second.
    """
    return monitoring.health(call.app)


@routes.add(
    Endpoint(
        "GET", "/metrics", "open", also_as={"text/plain": "Prometheus's text format."}, problems=["storage_unavailable"]
    )
)
def get_metrics(call: Call) -> Response:
    """Get the metrics

    Totals for all the processes that share this store, so scrape only one of them.
    """
    return Response(exposition(call.app), content_type=METRICS_TYPE)

import json

from prometheus_client.parser import text_string_to_metric_families

from api.routes import reference
from cli.runtime.logs import JsonFormatter
from store.jobs.schedule import LEASE_MS
from tests.support.positions import END, LAST_TURN, skirmish


def metrics(site):
    families = text_string_to_metric_families(site.call("GET", "/metrics").text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_health_says_whether_a_worker_is_alive(site, time):
    site.store.uptime.beat("worker")
    assert site.must("GET", "/health") == {
        "status": "ok",
        "redis": "up",
        "workers": "up",
        "late_seconds": 0,
        "problems": [],
    }
    time.passes(5)
    assert site.must("GET", "/health") == {
        "status": "degraded",
        "redis": "up",
        "workers": "down",
        "late_seconds": 0,
        "problems": ["workers"],
    }


def test_metrics_add_up_over_all_processes(site, time):
    table, other = site.table(setup=LAST_TURN), site.another()
    table.act(END, 1)
    other.call("POST", f"{table.path}/actions", END, table.host)
    other.store.metrics.flush()
    time.passes(LEASE_MS / 1000 + 1)
    found = metrics(site)
    assert found["underground_requests_total", "make_move", "200"] == 1
    assert found["underground_requests_total", "make_move", "409"] == 1
    assert found["underground_request_seconds_count", "make_move"] == 2
    assert (found["underground_appends_total",], found["underground_overdue_jobs",]) == (3, 1)
    site.catch_up()
    assert (metrics(site)["underground_appends_total",], metrics(site)["underground_overdue_jobs",]) == (4, 0)


def test_logs_are_json_with_request_ids_and_no_secrets(server):
    table = server.table(setup=skirmish())
    server.must("POST", "/v1/tokens", {"recovery_code": table.host.recovery_code})
    assert table.post(0, END, X_Request_Id="trace-me").headers["X-Request-Id"] == "trace-me"
    assert table.post(0, END, X_Request_Id='"; drop').headers["X-Request-Id"].isalnum()
    log = server.log.read_text()
    (entry,) = [json.loads(line) for line in log.splitlines() if "trace-me" in line]
    assert (entry["route"], entry["status"], entry["player"]) == ("make_move", 200, table.host.id)
    assert not any(secret in log for secret in (table.host.token, table.host.recovery_code, table.invite, table.id))


def test_a_fault_of_ours_is_a_problem_that_can_be_traced_and_quotes_nothing(site, monkeypatch, caplog):
    def fail(_):
        raise RuntimeError("a secret")

    monkeypatch.setattr(reference, "rulebook", fail)
    answer = site.call("GET", "/v1/rules")
    logged = "".join(map(JsonFormatter().format, caplog.records))
    assert answer.problem == (500, "internal_error")
    assert answer.headers["X-Request-Id"] in answer.json["detail"] and answer.headers["X-Request-Id"] in logged
    assert "RuntimeError" in logged and "a secret" not in logged + answer.text

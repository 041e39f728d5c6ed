"""For a longer search, set FUZZ_OPTIONS, say to "--phases examples,coverage,fuzzing --max-examples 500 --seed 7"."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.client import spec
from tests.support.processes import ROOT, Server

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)
NEED_MAIL = {
    "set_email",
    "change_email_uses",
    "test_email",
    "receive_mail",
    "ask_to_sign_in",
    "sign_in_with_code",
}


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_spec(tmp_path):
    with Server(tmp_path, webhook_allow="127.0.0.0/8") as server:  # and no SMTP server, so no mail can leave
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
            *("--checks", ",".join(CHECKS), "--phases", "examples,fuzzing", "--max-examples", "20", "--seed", "1"),
            *("--generation-database", "none", "--suppress-health-check", "all", "--request-timeout", "60"),
            *os.environ.get("FUZZ_OPTIONS", "").split(),
        ]
        hooks = {"SCHEMATHESIS_HOOKS": "tests.clients.fuzz_hooks", "PYTHONPATH": str(ROOT), "FUZZ_URL": server.url}
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | hooks, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

    answers = [line.split() for line in (tmp_path / "answers.txt").read_text().splitlines()]
    succeeded = {operation for operation, status in answers if status.startswith("2")}
    operations = {op["operationId"] for item in spec()["paths"].values() for op in item.values() if "responses" in op}
    assert operations - succeeded == NEED_MAIL

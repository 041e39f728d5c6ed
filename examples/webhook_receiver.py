"""Receives Underground's notices: checks each signature, drops repeats, and prints the rest.

WEBHOOK_SECRET=whsec_... python examples/webhook_receiver.py PORT
"""

import os
import sys
from collections import deque
from http.server import BaseHTTPRequestHandler, HTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

LARGEST_BODY = 64 * 1024

webhook = Webhook(os.environ["WEBHOOK_SECRET"])
seen: deque[str] = deque(maxlen=10_000)  # keep these on disk if a repeat after a restart would do harm


class Receiver(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        body = self.rfile.read(min(int(length), LARGEST_BODY)) if length.isdecimal() else b""
        try:
            notice = webhook.verify(body, dict(self.headers))
        except WebhookVerificationError:
            self.send_error(401)
            return
        if self.headers["webhook-id"] not in seen:
            print(notice["type"], notice["data"]["url"], flush=True)
            seen.append(self.headers["webhook-id"])
        self.send_response(204)  # to a repeat too, or it would keep coming
        self.end_headers()


if __name__ == "__main__":
    HTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver).serve_forever()

"""Kills the process groups that are listed on its input, once that closes: when a test run ends, however it ends."""

import os
import signal
import sys
from contextlib import suppress

groups = set()
for line in sys.stdin:
    groups ^= {int(line)}  # once when it starts, and again when it has been stopped
for group in groups:
    with suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)

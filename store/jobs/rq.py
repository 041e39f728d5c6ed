"""RQ, with its keys under a hash tag, which keeps them all on one node of a cluster.

RQ reads the prefix once, when it is imported. So only this module may import it, and import-linter holds that.
"""

import os

KEY_PREFIX = os.environ["RQ_KEY_PREFIX"] = "{rq}"

from rq import Queue, SimpleWorker, defaults
from rq.exceptions import DuplicateJobError, StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

__all__ = ["KEY_PREFIX", "DuplicateJobError", "JSONSerializer", "Job", "Queue", "SimpleWorker", "StopRequested"]

if defaults.RQ_KEY_PREFIX != KEY_PREFIX:
    raise ImportError(f"rq was imported too early to find our queues: set RQ_KEY_PREFIX={KEY_PREFIX} before that.")

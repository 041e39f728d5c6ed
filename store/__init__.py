"""Everything kept in Redis, and the one write path that the API and the workers share."""

import os

# RQ reads this when it is imported. The hash tag keeps all its keys on one node of a cluster.
os.environ["RQ_KEY_PREFIX"] = "{rq}"

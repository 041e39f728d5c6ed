"""Everything kept in Redis, and the one write path that the API and the workers share."""

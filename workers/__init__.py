"""Background jobs, and the sweeper that makes sure that they run."""

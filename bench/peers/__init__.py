"""The systems that we are measured beside."""

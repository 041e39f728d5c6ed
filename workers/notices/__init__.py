"""Notices: finding them in a log, wording them, and delivering them by webhook or by mail."""

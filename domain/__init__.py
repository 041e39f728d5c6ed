"""The game itself. Pure: no I/O beyond its own data files, no clock and no global random state."""

"""Work that is done after a write, or at a time: its kinds, its way to a queue, and running it."""

"""What every request is subject to: pacing, its share of the streams, and the form of its input."""

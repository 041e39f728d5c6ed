"""RULES 1 to 8. The core asks a race for its effects, and never tests for a name."""

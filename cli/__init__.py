"""The `underground` command."""

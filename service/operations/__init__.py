"""What an operator asks, and what keeps the server running."""

"""What a game is made of. No rule lives here."""

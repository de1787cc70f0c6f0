"""How likely a bundled word is to be accepted by a game, and to be its secret."""

"""Wordle-style games: a game in progress, its strategies, tree search and review."""

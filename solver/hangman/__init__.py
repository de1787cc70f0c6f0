"""Hangman: a game in progress, its strategies, look-ahead, and unknown words."""

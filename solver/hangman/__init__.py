"""Hangman: its rules, words, categories, prior, advice, search and benchmark."""

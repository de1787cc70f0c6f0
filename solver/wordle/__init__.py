"""Wordle-style games: situations, hints, reviews, practice, strategies, trees and benchmarks."""

"""The decision tree with the fewest guesses."""

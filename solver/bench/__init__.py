"""Playing many games, and summing them up."""

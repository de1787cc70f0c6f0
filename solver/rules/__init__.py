"""The rules of the games, in plain Python with no SQL."""

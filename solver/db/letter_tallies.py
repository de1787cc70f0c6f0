"""What marks the start and the end of a word in an n-gram. Both sort before every letter."""

START, END = "\x01", "\x02"

"""The commands for playing, and for looking at games."""

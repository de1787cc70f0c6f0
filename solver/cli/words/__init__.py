"""The commands for dictionaries and their words."""

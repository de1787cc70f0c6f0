"""Dictionaries from files: bytes to text, to entries, to rows."""

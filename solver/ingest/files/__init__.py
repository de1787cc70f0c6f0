"""Bytes to entries: opening, decoding, and one reader for each format."""

"""From entries to a stored dictionary, and back out as an export."""

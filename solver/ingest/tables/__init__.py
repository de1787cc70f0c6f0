"""Making sense of a table: its header, its column of words and its column of counts."""

"""The database: the file, and the words, dictionaries, games and edits that all features share."""

"""Any file of a user's, as one table of cells; and the words that it lists."""

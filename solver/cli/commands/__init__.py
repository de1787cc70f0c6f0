"""One module for each command, or each few that belong together."""

"""The web page and its JSON API: a thin client of the public API, as the command line is."""

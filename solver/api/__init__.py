"""The public API: all that the command line and other programs import."""

"""The command line: Typer commands and what they print. No solving logic."""

"""The games played: saving, deleting and importing them, and their figures."""

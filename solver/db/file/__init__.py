"""The file itself: connections, migration, and the sandbox for users' SQL."""

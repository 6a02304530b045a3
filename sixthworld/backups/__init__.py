"""The whole server as one file, and back again."""

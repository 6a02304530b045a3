"""Characters: creation, the play sheet and print."""

"""Reads the saves of Chummer, the character builder."""

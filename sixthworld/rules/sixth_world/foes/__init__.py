"""Threats: the bestiary, and the sheets that a GM makes from it."""

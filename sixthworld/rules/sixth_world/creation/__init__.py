"""Guided creation. A draft holds picks; the gear and moves are made from them, so none can go stale."""

"""The games' rules as pure Python: no Django, database, clock or global random."""

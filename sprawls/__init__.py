"""The GM's world: sprawls, perils and districts, and whatever spans the apps."""

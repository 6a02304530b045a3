"""The rules of sprawls and wilds: influences, perils, Doom and districts."""

"""The screens of a samurai, made of blocks."""

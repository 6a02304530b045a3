"""How a Sixth World sheet is laid out in blocks: its tabs, drawers and roll cards."""

"""The dice app: the tray, and the rolls in the log."""

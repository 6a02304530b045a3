"""The HTTP API: tokens, and JSON over the same queries and actions as the pages."""

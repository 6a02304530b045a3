"""Live delivery: one push-only WebSocket for each open tab."""

"""What the API replies with, each shape beside the function that fills it in."""

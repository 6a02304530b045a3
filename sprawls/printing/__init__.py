"""What a whole campaign prints."""

"""What Shadowrun 4 shows, as blocks."""

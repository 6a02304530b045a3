"""What a sheet looks like."""

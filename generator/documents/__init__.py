"""What each booklet, key and guide says, as plain data."""

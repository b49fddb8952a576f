"""What the activity guide says."""

"""Players and statistics over the engines."""

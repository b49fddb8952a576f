"""Writing a value in each form and language, and choosing a deck's numbers."""

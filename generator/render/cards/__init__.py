"""Card fronts and backs."""

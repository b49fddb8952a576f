"""Print-ready place-value card games."""

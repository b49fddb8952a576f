"""Grades, standards and children's misconceptions."""

"""Lays out the blocks of the student pages."""

"""Load, render, validate and publish."""

"""Reading one card from a page."""

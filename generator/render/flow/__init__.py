"""Blocks into pages: measuring, wrapping and paginating."""

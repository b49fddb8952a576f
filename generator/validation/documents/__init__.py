"""Reads booklets, keys and guides back, and accounts for every word on them."""

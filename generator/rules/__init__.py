"""One engine per game, with no input or output."""

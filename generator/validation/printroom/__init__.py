"""Checks of card sheets, the die and everything else that is cut out."""

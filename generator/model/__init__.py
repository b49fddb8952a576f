"""Frozen decks, cards, settings and problems. Values are exact, never floats."""

"""Groups from a grid's rows, with no kit on disk."""

from generator.kit.grouping import group_children
from generator.kit.tickets import tickets_of
from generator.loading.class_grid import children_of, read_grid
from tests.support.classes import decks_by_code


def make_groups(deck, rows):
    """Groups a class from its answers to the tickets that this deck prints today."""
    grid = read_grid(rows, "class-grid.csv", tickets_of(deck), language=deck.language)
    return group_children(deck, children_of(grid), decks_by_code([deck]))

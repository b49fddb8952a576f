"""The marks on a worksheet: the one convention that drawing and reading share."""

from enum import Enum

TILE_PADDING = 6.0
RING_GAP = 3.5
SIGNS = {-1: "<", 0: "=", 1: ">"}
VERSIONS = ("A", "B")


class Mark(Enum):
    """Each kind has its own line weight, in points."""

    RULE = 0.7  # a line to write on
    BLANK = 1.1  # a box to write in
    TILE = 1.4  # the frame of a face or a symbol
    LINK = 1.8  # a key's line between two matching tiles
    RING = 2.2  # a key's ring around a tile or a blank

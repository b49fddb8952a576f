"""A language: how it writes numbers, and its texts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.model.texts import Texts


@dataclass(frozen=True)
class PlaceName:
    """`1 ten`, `2 tens`, and `T` over a chart's column."""

    one: str
    many: str
    short: str


@dataclass(frozen=True, eq=False)
class Language:
    """`places` runs from -3 to 11. `periods` names ones (0) to billions (3) for chart headings."""

    code: str
    name: str
    paper: str
    group_mark: str
    decimal_mark: str
    places: Mapping[int, PlaceName] = field(repr=False)
    periods: Mapping[int, str] = field(repr=False)
    texts: Texts = field(repr=False)
    spelling: str | None = None
    text_folder: Path | None = None

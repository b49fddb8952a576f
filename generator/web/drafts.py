"""The deck being edited: a deck file's settings as typed, which the page sends with each request.

The server keeps no draft, so a restart loses nothing and two pages cannot disturb each other.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from generator import Deck, load_text
from generator.loading import limits
from generator.loading.as_typed import read_settings, settings_text
from generator.loading.yaml_tree import Tree
from generator.model.problems import Refusal

Settings = dict[str, Tree]

_NAME_LENGTH = 60
_HEADING = "# A Tenfold deck. Open it on Tenfold's page, or build it with 'tenfold build'.\n"


@dataclass(frozen=True)
class Draft:
    """Pasted numbers are kept apart from the rest, so that an error names the box's own line."""

    text: str
    pasted: str | None = None

    @classmethod
    def of(cls, settings: Settings) -> "Draft":
        if isinstance(numbers := settings.get("numbers"), str):
            return cls(settings_text({**settings, "numbers": None}), numbers)
        return cls(settings_text(settings))

    def load(self) -> Deck:
        return _load(self)


@lru_cache(maxsize=8)  # one deck is asked for again as its cards scroll into view
def _load(draft: Draft) -> Deck:
    return load_text(draft.text, settings={"numbers": draft.pasted})


def checked_settings(sent: object) -> Settings:
    """Only what a deck file could hold: groups, lists and text."""
    if not isinstance(sent, dict) or not _is_tree(sent, limits.YAML_DEPTH):
        raise Refusal("The page sent something that is not a deck.", "Reload the page.")
    return sent


def _is_tree(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_tree(item, depth - 1) for item in items)
    return value is None or isinstance(value, str)


def open_deck_file(data: bytes, name: str) -> Settings:
    """A wrong setting is let in, to be mended in the form."""
    settings = read_settings(data, name)
    if not settings.keys() & {"game", "extends"}:
        fix = "Choose a deck file saved from this page, or the deck.yaml in a kit."
        raise Refusal("This file does not say which game it is for.", fix)
    return settings


def deck_file(settings: Settings) -> bytes:
    return (_HEADING + settings_text(settings)).encode()


def file_stem(title: str) -> str:
    """A name that is safe on every disk, in a zip and in a header."""
    letters = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
    stem = "-".join(re.findall("[a-z0-9]+", letters))[:_NAME_LENGTH].strip("-")
    reserved = re.fullmatch(r"|con|prn|aux|nul|com\d|lpt\d", stem)
    return f"{stem}-deck".strip("-") if reserved else stem

"""Where the built-in decks and templates are: inside the package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def decks_folder() -> Path:
    return _folder("decks")


def templates_folder() -> Path:
    return _folder("templates")


def _folder(name: str) -> Path:
    installed = _PACKAGE / "_bundled" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name

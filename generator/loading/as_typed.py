"""A deck file's own settings, unresolved, for an editor that opens and saves them.

Unlike a kit's deck.yaml, such a file keeps what only leads to a choice: `extends`, a seed, a range,
or the books that `minutes` would leave out.
"""

import re
from collections.abc import Iterator, Mapping

from generator.loading.saving import yaml_string
from generator.loading.yaml_tree import Tree, read_yaml
from generator.model.problems import InputError

_PLAIN = re.compile(r"(?!null$)[A-Za-z0-9]+(?:[-,. ][A-Za-z0-9]+)*", re.I)


def read_settings(text: str | bytes, name: str) -> dict[str, Tree]:
    """Keys in their usual spelling, and every value as text. Only the YAML itself is checked."""
    document = read_yaml(text, name)
    if document.problems:
        raise InputError(document.problems)
    return document.tree


def settings_text(settings: Mapping[str, Tree]) -> str:
    """A file that `read_settings` gives back unchanged. A value of None is left out."""
    return "".join(f"{line}\n" for line in _lines(dict(settings)))


def _lines(tree: dict[str, Tree] | list[Tree]) -> Iterator[str]:
    if isinstance(tree, dict):
        items = [(f"{_scalar(name)}:", item) for name, item in tree.items()]
    else:
        items = [("-", item) for item in tree]
    for lead, item in items:
        if isinstance(item, dict | list):
            inner = [f"  {line}" for line in _lines(item)]
            yield from [lead, *inner] if inner else [f"{lead} {type(item)()}"]
        elif item is not None:
            yield f"{lead} {_scalar(str(item))}"


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else yaml_string(text)

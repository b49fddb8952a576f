"""Templates into blocks.

The Markdown is a small subset: `#` to `###`, `- ` bullets, `1. ` steps, `> ` panels and `**bold**`.
It is parsed before the placeholders are filled, so a value is only ever text.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from generator.documents.blocks import Block, Bullets, Heading, Panel, Paragraph, Span, Steps
from generator.model.texts import Texts

_MARKER = re.compile(r"(#{1,3}|-|\d{1,2}\.) +(.*)")
_BOLD = re.compile(r"\*\*(?![^{}]*\})")  # not inside a placeholder's braces


@dataclass(frozen=True)
class Writer:
    """Says one file's texts: `Writer(texts, "rules").blocks("set-up", cards=64)`."""

    texts: Texts
    file: str

    def blocks(self, key: str, /, **values: object) -> tuple[Block, ...]:
        lines = self.texts.template(f"{self.file}.{key}").split("\n")
        return tuple(self._blocks([line.strip() for line in lines], values))

    def text(self, key: str, /, **values: object) -> tuple[Span, ...]:
        """A label or a single paragraph."""
        return self._spans(self.texts.template(f"{self.file}.{key}"), values)

    def say(self, key: str, /, **values: object) -> str:
        return "".join(span.text for span in self.text(key, **values))

    def _spans(self, template: str, values: Mapping[str, object]) -> tuple[Span, ...]:
        parts = enumerate(_BOLD.split(template.replace("\n", " ")))
        return tuple(Span(self.texts.fill(part, values), at % 2 == 1) for at, part in parts if part)

    def _blocks(self, lines: list[str], values: Mapping[str, object]) -> Iterator[Block]:
        for quoted, group in groupby(lines, lambda line: line.startswith(">")):
            if quoted:
                inner = [line.lstrip("> ") for line in group]
                yield Panel(tuple(self._blocks(inner, values)))
                continue
            blocks: list[Block] = []
            for marker, template in _items(list(group)):
                _append(blocks, marker, self._spans(template, values))
            yield from blocks


def _items(lines: list[str]) -> list[tuple[str, str]]:
    """Each paragraph, heading or list item with its marker."""
    items: list[tuple[str, str]] = []
    continues = False
    for line in lines:
        if marked := _MARKER.fullmatch(line):
            items.append((marked[1], marked[2]))
        elif line and continues:
            items[-1] = items[-1][0], f"{items[-1][1]} {line}"
        elif line:
            items.append(("", line))
        continues = bool(line) and not items[-1][0].startswith("#")
    return items


def _append(blocks: list[Block], marker: str, text: tuple[Span, ...]) -> None:
    last = blocks[-1] if blocks else None
    if not marker:
        blocks.append(Paragraph(text))
    elif marker.startswith("#"):
        blocks.append(Heading(text, len(marker)))
    elif marker == "-":
        if isinstance(last, Bullets):
            blocks[-1] = Bullets((*last.items, text))
        else:
            blocks.append(Bullets((text,)))
    elif isinstance(last, Steps) and int(marker[:-1]) == last.start + len(last.items):
        blocks[-1] = Steps((*last.items, text), last.start)
    else:
        blocks.append(Steps((text,), int(marker[:-1])))

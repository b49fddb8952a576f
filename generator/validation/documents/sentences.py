"""Finding a template's sentences in printed text, wherever its lines happen to end."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from generator.model.language import Language
from generator.model.problems import Refusal
from generator.model.texts import PLACEHOLDER
from generator.parsing.numerals import read_numeral

_MARKER = re.compile(r"(?:#{1,3}|-|(\d{1,2})\.) +")
_LONGEST_CAPTURE = 400


@dataclass(frozen=True)
class _Blank:
    name: str
    forms: tuple[str, str] | None


def printed_form(template: str) -> str:
    """The template less its Markdown. A step keeps its number."""
    lines = []
    for line in template.split("\n"):
        line = line.strip().lstrip("> ")
        if marked := _MARKER.match(line):
            line = f"{marked[1] or ''} {line[marked.end() :]}"
        lines.append(line)
    return " ".join(" ".join(lines).replace("**", "").split())


class Sentence:
    """A template to look for.

    A `Decimal` among the values matches any numeral of that value, any other value matches as it
    is written, and a placeholder without a value is captured. `reached` and `missing` tell how far
    the best attempt came, and what it wanted next.
    """

    def __init__(self, template: str, values: Mapping[str, object], language: Language) -> None:
        self._language, self._values = language, values
        self._parts: list[str | _Blank] = []
        form, end = printed_form(template), 0
        for found in PLACEHOLDER.finditer(form):
            forms = None if found[2] is None else (found[2], found[3])
            self._parts += [form[end : found.start()], _Blank(found[1], forms)]
            end = found.end()
        self._parts.append(form[end:])
        group = (
            "[ \u00a0\u202f]" if language.group_mark.isspace() else re.escape(language.group_mark)
        )
        self._numeral = re.compile(
            rf"\s*(\d+(?:{group}+\d{{3}}(?!\d))*(?:{re.escape(language.decimal_mark)}\d+)?)"
        )
        self.reached, self.missing = -1, ""

    def match(self, text: str, start: int) -> tuple[int, dict[str, str]] | None:
        """Where the sentence ends, which must be at the end of a line, and what it captured."""
        return self._match(text, start, 0, {}, ())

    def _match(
        self,
        text: str,
        at: int,
        index: int,
        seen: dict[str, str],
        agreements: tuple[tuple[_Blank, str], ...],
    ) -> tuple[int, dict[str, str]] | None:
        if index == len(self._parts):
            if text[at : at + 1] != "\n":
                self._note(at, "")
                return None
            agreed = all(self._form(blank, seen) in (None, form) for blank, form in agreements)
            return (at + 1, seen) if agreed else None
        part = self._parts[index]
        options: list[tuple[int | None, dict[str, str], tuple[tuple[_Blank, str], ...]]]
        if isinstance(part, str):
            options = [(self._walk(text, at, part), seen, agreements)]
        elif part.forms:
            known = self._form(part, seen)
            options = [
                (self._walk(text, at, form), seen, (*agreements, (part, form)))
                for form in (part.forms if known is None else (known,))
            ]
        else:
            options = [
                (end, {**seen, part.name: " ".join(text[at:end].split())}, agreements)
                for end in self._ends(text, at, part.name, seen)
            ]
        for end, captured, agreed_so_far in options:
            if end is not None and (
                found := self._match(text, end, index + 1, captured, agreed_so_far)
            ):
                return found
        return None

    def _form(self, blank: _Blank, seen: Mapping[str, str]) -> str | None:
        count = self._values.get(blank.name, seen.get(blank.name))
        if count is None or blank.forms is None:
            return None
        return self._language.texts.fill("{n|" + "|".join(blank.forms) + "}", {"n": count})

    def _ends(self, text: str, at: int, name: str, seen: Mapping[str, str]) -> list[int]:
        """Where the placeholder's value may end."""
        value = self._values.get(name, seen.get(name))
        if value is None:
            stops = range(at + 1, min(at + _LONGEST_CAPTURE, len(text)))
            return [end for end in stops if not text[end - 1].isspace()]
        if not isinstance(value, Decimal):
            end = self._walk(text, at, str(value))
            return [] if end is None else [end]
        numeral = self._numeral.match(text, at)
        if numeral and numeral_value(numeral[1], self._language) == value:
            return [numeral.end()]
        self._note(at, f"{value:f}")
        return []

    def _walk(self, text: str, at: int, wanted: str) -> int | None:
        """The place after `wanted`, passing over spaces and the hyphens of broken words."""
        if text.startswith(wanted, at) and not wanted.endswith(" "):
            return at + len(wanted)
        for index, letter in enumerate(wanted):
            if letter.isspace():
                continue
            while (read := text[at : at + 1]) != letter:
                if not read.isspace() and not text.startswith("-\n", at):
                    start = wanted.rfind(" ", 0, index) + 1
                    self._note(at, wanted[start:], index - start)
                    return None
                at += 1
            at += 1
        return at

    def _note(self, at: int, missing: str, matched: int = 0) -> None:
        if at - matched > self.reached:
            self.reached, self.missing = at - matched, missing


def numeral_value(text: str, language: Language) -> Decimal | None:
    try:
        return read_numeral(" ".join(text.split()), language)
    except Refusal:
        return None

"""What a child has before their eyes, free of any language."""

import re
from dataclasses import dataclass
from decimal import Decimal

from generator.model.faces import UNIT_FORMS, Face, Form
from generator.model.values import plain

_NUMERAL = re.compile(r"\d+(?:[\s.,'’_]\d{3})*")
_BELOW_ONE = re.compile(r"^\W*0?[.,]|/")


@dataclass(frozen=True)
class Sight:
    """`parts` are a sum's whole terms, or a unit form's counts, in printed order."""

    value: Decimal
    form: Form
    whole: str
    fraction: str
    parts: tuple[int, ...]


def sight(value: Decimal, form: Form = Form.STANDARD, parts: tuple[int, ...] = ()) -> Sight:
    whole, _, fraction = plain(value).partition(".")
    return Sight(value, form, whole, fraction, parts)


def sight_of(face: Face) -> Sight:
    text = face.text or ""
    parts: list[str] = []
    if face.form is Form.EXPANDED:
        parts = [term for term in text.split("+") if not _BELOW_ONE.search(term)]
    elif face.form in UNIT_FORMS:
        parts = _NUMERAL.findall(text)
    return sight(face.value, face.form, tuple(int("0" + re.sub(r"\D", "", p)) for p in parts))

"""Decks as unlike the built-in ones as chance makes them."""

from decimal import Decimal
from random import Random

import yaml

from generator.loading.languages import language_codes, load_language
from generator.model.faces import Form
from generator.numbers.ranges import can_show

TITLES = ["Room 12", "Ms. O'Neill's <b>{Big}</b> **Game** & Co", "Třída 3: čísla", "Größer als 9"]
# The count of steps, and the decimal places of a step.
RANGES = [(31, 0), (31, 0), (100, 0), (1000, 0), (10**4, 0), (10**6, 0), (10**9, 0), (10**12, 0)]
RANGES += [(100, 1), (400, 2), (400, 2), (10**4, 3), (10**6, 3)]


def random_deck(rng: Random) -> str:
    """YAML that keeps to the schema. It may still ask for more than its cards or paper can hold."""
    language = load_language(rng.choice(language_codes()))
    deck = _digit_deck(rng) if rng.random() < 0.2 else _tug_deck(rng, language.decimal_mark)
    if rng.random() < 0.3:
        deck["rules"]["max_rounds"] = rng.choice([1, 12, 40])
    if rng.random() < 0.5:
        deck["title"] = rng.choice(TITLES)
    deck["language"] = language.code
    deck["theme"] = rng.choice(["forest", "forest", "ocean", "ocean", "space", "large-print"])
    deck["print"] = _printing(rng, deck["theme"] == "large-print")
    return yaml.safe_dump(deck, allow_unicode=True, sort_keys=False)


def _tug_deck(rng, decimal_mark):
    deck = {
        "game": "tug-of-war",
        "wild": rng.choice([0, 1, 4, 4]),
        "rules": {"winner": rng.choice(["highest", "lowest"]), "ties": rng.choice(["any", "top"])},
    }
    if rng.random() < 0.2:
        level = rng.choice(["support", "core", "stretch"])
        return deck | {"grade": rng.choice("K12345"), "level": level, "seed": rng.randrange(1000)}
    steps, places = rng.choice(RANGES)
    values = {_value(rng, steps, places) for _ in range(rng.choice([3, 4, 6, 8, 15]))}
    forms = [form.value for form in Form if all(can_show(value, form) for value in values)]
    typed = [f"{value:f}".replace(".", decimal_mark) for value in sorted(values)]
    return deck | {
        "numbers": rng.sample(typed, len(typed)),
        "forms": rng.sample(forms, rng.choice([2, 3, 4, 4, 6])),
        "fractions": rng.random() < 0.3,
    }


def _value(rng, steps, places):
    """Long numbers get zeros, as a teacher's do."""
    digits = str(rng.randrange(steps))
    if len(digits) > 4:
        digits = digits[0] + "".join(rng.choice([digit, "0"]) for digit in digits[1:])
    return Decimal(digits).scaleb(-places).normalize() + 0


def _digit_deck(rng):
    levels = ["ones", "tens", "hundreds"]
    names = sorted(rng.sample(levels, rng.randint(1, 3)), key=levels.index)
    counts = sorted(rng.choice([20, 25, 30, 60, 100]) for _ in names)
    faces = ["high", "low", *rng.choices(["high", "low", "skip", "special"], k=4)]
    return {
        "game": "ones-tens-hundreds",
        "levels": dict(zip(names, counts, strict=True)),
        "die": rng.sample(faces, 6),
        "beside": rng.choice(["nothing", "ten-frame", "word"]),
        "rules": {"length": rng.choice(["choose", "fixed"])},
    }


def _printing(rng, large_print):
    cards = ["poker", "poker", "poker", "bridge", "mini", "tarot", "jumbo", "63x88mm"]
    return {
        "paper": rng.choice(["letter", "letter", "a4", "a4", "legal", "tabloid", "a3"]),
        "card": "jumbo" if large_print else rng.choice(cards),
        "backs": rng.choice(["long-edge", "long-edge", "short-edge", "manual", "fold", "none"]),
        "reverse-backs": rng.random() < 0.3,
        "ink": rng.choice(["color", "color", "saver", "bw"]),
        "sets": rng.choice([1, 1, 1, 2, 3]),
        "margin": rng.choice(["10mm", "10mm", "6mm", "15mm"]),
        "bleed": rng.choice(["0mm", "0mm", "0mm", "3mm"]),
        "back-offset": rng.choice(["0mm,0mm", "0mm,0mm", "1.5mm,-2mm"]),
        "cut": rng.choice(["marks", "marks", "lines"]),
        "blanks": rng.choice([0, 0, 2]),
        "extras": rng.choice(["none", "none", "all"]),
    }

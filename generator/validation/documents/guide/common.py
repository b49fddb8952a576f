"""What both decks' guides say."""

from collections.abc import Sequence
from decimal import Decimal

from generator.model.deck import Card
from generator.model.faces import Face
from generator.model.values import HIGHEST_PLACE, LOWEST_PLACE, place_value
from generator.rules.playable import player_counts
from generator.teaching.misconceptions import BY_ID
from generator.teaching.stages import advice_for, stage_of, standards_of, voice_of
from generator.validation.documents.pictures import read_pictured_card
from generator.validation.documents.prose import Item, Prose

USUAL_MINUTES = 15


def say(prose: Prose, key: str, /, **values: object) -> str:
    return prose.deck.language.texts.say(f"guide.{key}", **values)


def expect_all(prose: Prose, *keys: str, kind: str = "text") -> None:
    for key in keys:
        prose.expect(key, kind)


def read_steps(prose: Prose, keys: Sequence[str], /, **values: object) -> None:
    """Which steps there are follows from the deck's settings."""
    for number, key in enumerate(keys, 1):
        prose.value(number, "variant")
        prose.expect(key, "variant", **values)


def player_span(prose: Prose, counts: Sequence[int]) -> str:
    return say(prose, "range", low=counts[0], high=counts[-1]) if counts[1:] else str(counts[0])


def read_title(prose: Prose) -> None:
    deck = prose.deck
    prose.value(deck.title, "title")
    players = player_span(prose, player_counts(deck))
    prose.expect("subtitle", "count", players=players, cards=len(deck.cards))


def read_standards(prose: Prose) -> None:
    others = []
    for code in standards_of(prose.deck):
        if f"guide.standard.{code}" in prose.deck.language.texts.templates:
            prose.expect(f"standard.{code}", "standard")
        else:
            others.append(code)
    if others:
        prose.expect("other-standards", "standard", codes=", ".join(others))


def read_preparation(prose: Prose, *later_steps: str) -> None:
    printing = prose.deck.printing
    prose.expect("heading.ready")
    steps = [f"print.{printing.backs}", "ready.sets" if printing.sets > 1 else "ready.one-set"]
    steps += [f"ready.{step}" for step in later_steps]
    read_steps(prose, steps, paper=say(prose, f"paper.{printing.paper}"), sets=printing.sets)


def read_lesson(prose: Prose) -> None:
    lesson = prose.deck.lesson
    prose.expect("heading.lesson")
    for step in ("show", "play", "talk", "check"):
        prose.expect(f"lesson.{step}", minutes=lesson.minutes if lesson else USUAL_MINUTES)


def read_cards(prose: Prose, count: int) -> list[Card]:
    return [read_pictured_card(prose) for _ in range(count)]


def read_player(prose: Prose, seat: int, count: int) -> tuple[list[Card], bool]:
    """A volunteer's cards, and whether they are framed as the winner's."""
    prose.expect(f"player.{seat}", "example")
    label = prose.last
    cards = read_cards(prose, count)
    return cards, _is_framed(label, prose.last)


def _is_framed(label: Item, card: Item) -> bool:
    return any(
        shape.stroke and shape.box.contains(label.box) and shape.box.contains(card.box)
        for shape in label.page.whole.shapes
        if shape.order < label.first
    )


def check_frames(prose: Prose, framed: Sequence[bool], winner: int | None) -> None:
    def names(seats: list[int]) -> str:
        return "a frame for " + (" and ".join(say(prose, f"player.{s}") for s in seats) or "nobody")

    read = [seat for seat, has_frame in enumerate(framed) if has_frame]
    if read != (wanted := [] if winner is None else [winner]):
        prose.report("example", names(read), names(wanted))


def read_outcome(prose: Prose, values: Sequence[Decimal], winner: int, taken: int) -> None:
    """Why the engine's winner wins, and what they take."""
    smaller, larger = sorted(values)
    aim = "highest" if values[winner] == larger else "lowest"
    if stage_of(prose.deck) == "counting":
        prose.expect(f"because-counting.{aim}", "example", smaller=smaller, larger=larger)
    else:
        low, high = _deciding_units(prose, smaller, larger)
        prose.expect(
            f"because.{aim}", "example", smaller=smaller, larger=larger, low=low, high=high
        )
    prose.expect("demo.takes", "example", player=say(prose, f"player.{winner}"), count=taken)


def _deciding_units(prose: Prose, smaller: Decimal, larger: Decimal) -> list[str]:
    places = range(HIGHEST_PLACE, LOWEST_PLACE - 1, -1)
    place = next(p for p in places if smaller // place_value(p) != larger // place_value(p))
    counts = (int(value // place_value(place)) % 10 for value in (smaller, larger))
    name = prose.deck.language.place_name
    return [say(prose, "units", count=count, place=name(place, count)) for count in counts]


def read_talk(prose: Prose) -> None:
    deck = prose.deck
    expect_all(prose, "heading.talk", f"prompts.{stage_of(deck)}", f"frames.{voice_of(deck)}")


def read_misconception(prose: Prose, name: str, small: Face, large: Face) -> None:
    """What follows a pair of cards, which a child with this misconception must misjudge."""
    mistake = BY_ID[name]
    prose.value(prose.deck.language.texts.say(f"misconceptions.{name}"), "misconception")
    verdict = mistake.judge(small, large)
    if small.value >= large.value or verdict < 0:
        read = f"cards for {small.value} and {large.value}"
        raise prose.stop("misconception", read, f"a pair that exposes '{mistake.name}'")
    read_advice(prose, name, "greater" if verdict else "equal", small.value, large.value)


def read_advice(prose: Prose, name: str, claim: str, smaller: Decimal, larger: Decimal) -> None:
    prose.expect(f"mistaken.{claim}", "misconception", smaller=smaller, larger=larger)
    prose.expect(advice_for(prose.deck, name), "misconception")


def read_support(prose: Prose) -> None:
    stage = stage_of(prose.deck)
    expect_all(prose, f"support.{stage}", f"stretch.{stage}")


def read_more_to_do(prose: Prose, activities: Sequence[str], variations: Sequence[str]) -> None:
    expect_all(prose, "heading.activities", *(f"activity.{name}" for name in activities))
    prose.expect("heading.variations")
    expect_all(prose, *(f"variation.{name}" for name in variations), kind="variant")


def read_kit(prose: Prose, cards_key: str, /, **counts: int) -> None:
    prose.expect("heading.kit")
    prose.expect(cards_key, "count", **counts)
    expect_all(prose, "kit.rules", "kit.key", "kit.student")
    if extras := prose.deck.printing.extras:
        prose.expect("kit.extras", files=", ".join(f"{extra}.pdf" for extra in extras))
    prose.expect("kit.letter")


def read_letter_heading(prose: Prose) -> None:
    if not prose.at_page_top:
        raise prose.misread("extra-text", "the letter, on a page of its own")
    prose.expect("heading.home")


def read_letter_ending(prose: Prose) -> None:
    expect_all(prose, "heading.questions", f"home.ask.{voice_of(prose.deck)}", "home.close")
    expect_all(prose, "slip.name", "slip.with", "slip.number")

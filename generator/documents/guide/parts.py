"""The guide's own block, and the pieces that both decks' guides are made of."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from generator.documents.blocks import (
    AnswerLines,
    Block,
    Bullets,
    CardRow,
    Columns,
    Heading,
    Keep,
    Panel,
    Paragraph,
    Scene,
    Section,
    Text,
    bold,
)
from generator.documents.markdown import Writer
from generator.model.deck import Deck
from generator.model.values import digits_by_place
from generator.numbers.numerals import write_numeral
from generator.rules.playable import player_counts
from generator.teaching.stages import advice_for, stage_of, standards_of, voice_of

Blocks = tuple[Block, ...]

USUAL_MINUTES = 15
_NARROWEST = 17.0  # ems: two columns stand side by side in ordinary type, but not in large print


@dataclass(frozen=True)
class Bar:
    label: Text
    value: float
    figure: str


@dataclass(frozen=True)
class BarChart(Block):
    bars: tuple[Bar, ...]


@dataclass(frozen=True)
class Tiles(Block):
    """Framed boxes of one height, `across` in a row. In large print each takes the whole width."""

    tiles: tuple[Blocks, ...]
    across: int
    grow: float = 0.0


@dataclass(frozen=True)
class Moment(Block):
    """One step of a demonstration: its cards, which take `share` of the width, and its words."""

    cards: CardRow
    script: Blocks
    share: float


@dataclass(frozen=True)
class Guide:
    """Each is meant to fill one page."""

    essentials: Blocks
    teaching: tuple[Blocks, Blocks, Blocks]
    letter: Blocks


class GuideWriter(Writer):
    def __init__(self, deck: Deck) -> None:
        super().__init__(deck.language.texts, "guide")
        self.deck = deck
        self.stage, self.voice = stage_of(deck), voice_of(deck)

    def numeral(self, value: Decimal | int) -> str:
        return write_numeral(value, self.deck.language)

    def paragraph(self, key: str, /, **values: object) -> Paragraph:
        return Paragraph(self.text(key, **values))

    def heading(self, name: str, level: int = 2) -> Heading:
        return Heading(self.text(f"heading.{name}"), level)

    def player(self, seat: int) -> str:
        return self.say(f"player.{seat}")

    def span(self, counts: Sequence[int]) -> str:
        if len(counts) == 1:
            return str(counts[0])
        return self.say("range", low=counts[0], high=counts[-1])

    def because(self, winning: Decimal, losing: Decimal) -> Paragraph:
        """The reason that a child should give, from the highest place at which the two differ."""
        smaller, larger = sorted((winning, losing))
        aim = "highest" if winning > losing else "lowest"
        numbers = {"smaller": self.numeral(smaller), "larger": self.numeral(larger)}
        if self.stage == "counting":
            return self.paragraph(f"because-counting.{aim}", **numbers)
        low, high = digits_by_place(smaller), digits_by_place(larger)
        place = next(place for place, digit in high.items() if digit != low.get(place, 0))
        counts = {"high": high[place], "low": low.get(place, 0)}
        units = {
            side: self.say("units", count=count, place=self.deck.language.place_name(place, count))
            for side, count in counts.items()
        }
        return self.paragraph(f"because.{aim}", **numbers, **units)


def side_by_side(*columns: Blocks, widths: tuple[float, ...] = ()) -> Columns:
    share = min(widths) / sum(widths) if widths else 1 / len(columns)
    return Columns(columns, widths, narrowest=2 * _NARROWEST * share)


def title(write: GuideWriter) -> Blocks:
    deck = write.deck
    players = write.span(player_counts(deck))
    return Heading(deck.title, 1), write.paragraph(
        "subtitle", players=players, cards=len(deck.cards)
    )


def standards(write: GuideWriter) -> Blocks:
    codes = standards_of(write.deck)
    known = [code for code in codes if f"guide.standard.{code}" in write.texts.templates]
    items = [write.text(f"standard.{code}") for code in known]
    if others := [code for code in codes if code not in known]:
        items.append(write.text("other-standards", codes=", ".join(others)))
    return (Bullets(tuple(items)),) if items else ()


def printing_steps(write: GuideWriter) -> tuple[Text, Text]:
    printing = write.deck.printing
    return (
        write.text(f"print.{printing.backs}", paper=write.say(f"paper.{printing.paper}")),
        write.text("ready.one-set" if printing.sets == 1 else "ready.sets", sets=printing.sets),
    )


def lesson(write: GuideWriter) -> Block:
    minutes = write.deck.lesson.minutes if write.deck.lesson else USUAL_MINUTES
    names = ("show", "play", "talk", "check")
    steps = tuple(write.blocks(f"lesson.{name}", minutes=minutes) for name in names)
    return Section((write.heading("lesson"), Tiles(steps, len(steps))), "third")


def talk(write: GuideWriter) -> Block:
    prompts, frames = write.blocks(f"prompts.{write.stage}"), write.blocks(f"frames.{write.voice}")
    return Panel((write.heading("talk"), side_by_side(prompts, frames)), "third")


def mistake_name(write: GuideWriter, mistake: str) -> Heading:
    own = f"guide.mistake.{mistake}"
    key = own if own in write.texts.templates else f"misconceptions.{mistake}"
    return Heading(write.texts.say(key), 3)


def mistake_words(
    write: GuideWriter, mistake: str, claim: str, smaller: Decimal, larger: Decimal
) -> Blocks:
    said = write.text(
        f"mistaken.{claim}", smaller=write.numeral(smaller), larger=write.numeral(larger)
    )
    return Paragraph(bold(said)), write.paragraph(advice_for(write.deck, mistake))


def watch_page(write: GuideWriter, mistakes: Sequence[Blocks], across: int) -> Blocks:
    tiles = Tiles(tuple(mistakes), across, grow=16)
    intro = write.paragraph("watch-intro" if mistakes else "watch-none")
    levels = [write.blocks(f"{kind}.{write.stage}") for kind in ("support", "stretch")]
    return (
        Section((write.heading("watch", 1), intro, tiles), "fourth"),
        Section((Tiles(tuple(levels), 2),), "third"),
        Scene("mascot", grow=200),
    )


def more_to_do(
    write: GuideWriter, variations: Sequence[str], activities: Sequence[str], cards: Text
) -> Blocks:
    files = [cards, *(write.text(f"kit.{name}") for name in ("rules", "key", "student"))]
    if extras := write.deck.printing.extras:
        files.append(write.text("kit.extras", files=", ".join(f"{one}.pdf" for one in extras)))
    files.append(write.text("kit.letter"))
    twists = Bullets(tuple(write.text(f"variation.{name}") for name in variations))
    others = Tiles(tuple(write.blocks(f"activity.{name}") for name in activities), 3)
    return (
        Section((write.heading("activities"), others), "third"),
        side_by_side(
            (write.heading("variations"), twists),
            (write.heading("kit"), Bullets(tuple(files))),
            widths=(1, 1.9),
        ),
        Scene("mascot", grow=200),
    )


def letter_ending(write: GuideWriter) -> Blocks:
    questions = (write.heading("questions", 3), *write.blocks(f"home.ask.{write.voice}"))
    name, partner, number = (
        AnswerLines(1, write.text(f"slip.{line}")) for line in ("name", "with", "number")
    )
    return (
        Panel(questions, "third"),
        *write.blocks("home.close"),
        Keep((side_by_side((name,), (partner,)), number)),
    )

"""Reads a deck file into layers of settings, and assembles the deck from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Any

from generator.loading import limits
from generator.loading.built_in_numbers import built_in_twin
from generator.loading.card_record import CardRecord, check_nothing_is_lost, read_record
from generator.loading.choices import Choices
from generator.loading.chosen_languages import chosen_languages
from generator.loading.curriculum import chosen_standards, own_year
from generator.loading.kinds import DeckFile, DeckSchema
from generator.loading.layers import (
    Layer,
    file_layers,
    find_deck,
    layers_of,
    override_layer,
)
from generator.loading.printing import chosen_look, print_settings
from generator.loading.report import Report
from generator.loading.shapes import Shape, dotted_keys
from generator.loading.topics import chosen_topic, layers_for
from generator.loading.yaml_tree import Tree, read_yaml
from generator.loading.years import with_years
from generator.model.book_deck import BookDeck
from generator.model.deck import USUAL_TOPIC, Deck
from generator.model.deck_marks import deck_mark
from generator.model.games import Lesson, Pace
from generator.model.messages import one_of, option, setting, tr
from generator.model.problems import Location, Refusal, quoted, refused_at
from generator.model.values import json_value


@dataclass(frozen=True)
class DeckSource:
    """A deck's files as they were read: those that it extends, its own, and last the options.

    `may_name_files` is false for a deck from elsewhere. `migrated` holds the keys that a migration
    added.
    """

    name: str
    layers: list[Layer]
    own_file: Location
    may_name_files: bool
    schema: DeckSchema
    report: Report
    migrated: dict[str, Tree] = field(default_factory=dict)

    def choices(self) -> Choices:
        topics = self.schema.topics
        topic = chosen_topic(self.layers, topics)
        layers = layers_for(topic, self.layers, topics, self.report)
        return Choices(
            with_years(layers, self.report, topic), self.own_file, topic, tuple(topics.values())
        )

    def built_in_twin(self, choices: Choices) -> Choices | None:
        """Returns the built-in deck that lists the numbers which these choices ask for, if any."""
        return built_in_twin(choices, self.schema.keys)


def read_deck_file(
    source: str | Path, overrides: Mapping[str, object], schema: DeckSchema
) -> DeckSource:
    """Reads a file or a built-in deck. `overrides` are keyed by dotted deck key, as typed."""
    report = Report()
    with refused_at(Location(str(source))):
        path = find_deck(str(source), Path())
        layers = file_layers(path, schema.keys, report)
    return _with_options(path.stem, layers, overrides, Path(), schema, report)


def read_deck_text(
    text: str | bytes, name: str, overrides: Mapping[str, object], schema: DeckSchema
) -> DeckSource:
    """Reads a deck from elsewhere: it can name no file, and the user's settings play no part."""
    report = Report()
    layers = layers_of(read_yaml(text, name), None, schema.keys, report)
    return _with_options(PurePath(name).stem, layers, overrides, None, schema, report)


def _with_options(
    name: str,
    layers: list[Layer],
    overrides: Mapping[str, object],
    folder: Path | None,
    schema: DeckSchema,
    report: Report,
) -> DeckSource:
    own = layers[-1]
    options = override_layer(overrides, folder, own.language, schema.keys, report)
    own_file = own.document.locate("")
    return DeckSource(name, [*layers, options], own_file, folder is not None, schema, report)


def assemble(source: DeckSource) -> Deck:
    """Returns the deck that the layers describe, or raises InputError with all that is wrong."""
    report = source.report
    choices = source.choices()
    kinds = source.schema.kinds
    game = _game(choices, kinds, report)
    language, second_language = chosen_languages(choices, source.schema.text_changes, report)
    fields: dict[str, Any] = {}
    listed = None
    if game is not None:
        _check_keys_suit(choices, game, source.schema.keys, report)
        deck_file = kinds[game].file
        listed = read_record(choices, deck_file.deciding_settings(choices), report)
        if listed and listed.has_same_numbers:
            fields = deck_file.listed_fields(choices, listed, language, second_language, report)
        else:
            fields = deck_file.fields(choices, source.built_in_twin(choices), language, report)
    if listed and not report.problems:
        check_nothing_is_lost(choices, report)
    look = chosen_look(choices, report)
    kind = kinds.get(choices.get("game"))
    has_die = kind is None or bool(kind.deck_class.die)
    printing = print_settings(choices, look, language.paper, source.may_name_files, has_die, report)
    if game is None or report.problems:
        raise report.error()
    kind = kinds[game]
    minutes = choices.get("minutes")
    year = own_year(choices, language)
    deck = kind.deck_class(
        name=source.name,
        title=choices.get("title") or kind.file.usual_title(choices, language),
        topic=choices.topic.name,
        topic_settings=choices.topic_settings(),
        values_are_fractions=choices.topic.values_are_fractions,
        language=language,
        second_language=second_language,
        theme=look.theme,
        teacher_large_print=choices.get("teacher-large-print", False),
        printing=printing,
        grade=choices.get("grade"),
        year=year.name if year else "",
        standards=chosen_standards(choices, language, kind.file.LAST_GRADE),
        pace=Pace(**choices.section("pace")),
        lesson=Lesson(minutes, choices.get("players", Lesson.players)) if minutes else None,
        seed=choices.get("seed", Deck.seed),
        week=choices.get("week", Deck.week),
        children=choices.get("children", Deck.children),
        activities=tuple(choices.get("activities")) if "activities" in choices else None,
        notes=tuple(report.notes),
        locations=choices.locations(),
        **fields,
    )
    _check_card_count(deck)
    if deck.grade is None:
        deck = replace(deck, guessed_grades=choices.topic.curriculum().guess_grades(deck))
    return _held_to_record(deck, listed, kind.file) if listed else deck


def _held_to_record(deck: Deck, listed: CardRecord, deck_file: DeckFile) -> Deck:
    """Returns the deck with its listed codes and mark, and a note if its cards have changed."""
    has_same_cards = listed.has_same_numbers or _faces(deck) == _listed_faces(listed, deck)
    if has_same_cards:
        deck = deck_file.as_listed(deck, listed)
        if listed.mark != deck_mark(deck):
            deck = replace(deck, listed_mark=listed.mark)
    if has_same_cards and listed.has_same_words and listed.has_same_second_language:
        return deck
    note = tr(
        "The numbers, forms or language have changed, so these cards will no longer match those "
        "printed before."
    )
    return replace(deck, notes=(note, *deck.notes))


def _faces(deck: Deck) -> list[tuple[object, ...]]:
    shown = (card.as_json() for card in deck.cards)
    return [(card["value"], card["form"], card["text"]) for card in shown]


def _listed_faces(listed: CardRecord, deck: Deck) -> list[tuple[object, ...]]:
    return [
        (
            None if card.value is None else json_value(card.value, deck.values_are_fractions),
            card.form,
            card.text,
        )
        for card in listed.cards
        for _ in range(card.copies)
    ]


def _check_card_count(deck: Deck) -> None:
    cards = len(deck.cards) + deck.printing.blanks
    if cards * deck.printing.sets > limits.CARDS_IN_ALL_SETS:
        cause = tr(
            "{sets} sets of {cards:,} cards are over the limit of {most:,} cards.",
            deck.printing.sets,
            cards,
            limits.CARDS_IN_ALL_SETS,
        )
        fix = tr("Print at most {most} sets at a time.", limits.CARDS_IN_ALL_SETS // cards)
        raise deck.error(Refusal(cause, fix, "print.sets"))


def _game(choices: Choices, games: Iterable[str], report: Report) -> str | None:
    if choices.was_refused("game"):
        return None
    if "game" not in choices:
        lines = one_of(quoted(f"game: {game}") for game in games)
        fix = tr("Add the line {lines}.", lines)
        report.add(choices.locate("game"), tr("The deck does not say which game it is for."), fix)
        return None
    game: str = choices.get("game")
    if any(layer.values.get("game", game) != game for layer in choices.layers):
        cause = tr(
            "This is a {game} deck, but it starts from a deck for the other game.",
            option("game", game),
        )
        report.add(choices.locate("game"), cause, tr("Change 'game' or 'extends'."))
        return None
    if game != BookDeck.game and choices.topic.name != USUAL_TOPIC:
        cause = tr(
            "{game} is for place value, and this deck's topic is {topic}.",
            option("game", game),
            option("topic", choices.topic.name),
        )
        report.add(choices.locate("topic"), cause, tr("Remove it, or change the game."))
        return None
    return game


def _check_keys_suit(choices: Choices, game: str, keys: Shape, report: Report) -> None:
    for name, key in dotted_keys(keys).items():
        if name in choices and key.game not in ("", game):
            fix = (
                tr("Use 'levels' here.")
                if name == "level"
                else tr("Remove it, or change the game.")
            )
            cause = tr(
                "'{name}' is a setting of {other} decks, and this one is {game}.",
                setting(name),
                option("game", key.game),
                option("game", game),
            )
            report.add(choices.locate(name), cause, fix)
            choices.drop(name)

"""The commented deck file that `tenfold new` writes."""

from generator.kit.kinds import DECK_KEYS, DECK_KINDS
from generator.kit.topics import TOPICS
from generator.loading.built_in_numbers import built_in_twin
from generator.loading.choices import Choices
from generator.loading.languages import ORIGINAL, language_codes, load_language
from generator.loading.layers import override_layer
from generator.loading.report import Report
from generator.loading.themes import theme_names
from generator.loading.topics import named_topic, school_for
from generator.loading.years import with_years
from generator.model.problems import Location

_USUAL_GAME = "tug-of-war"

_HEAD = """\
# A Tenfold deck. Change what you like, then run 'tenfold build' with this file's name.
# A line that starts with # is a note. Remove the # before a setting to use it.
game: {game}
{topic}  # {topics}
# title: Room 12
{grade}
language: {language}  # {languages}
"""

_FOOT = """
# Let the clock end the game. The rules then say when to stop and who wins.
# minutes: 15
# players: 2

theme: forest  # {themes}, or your own file
print:
  paper: {paper}  # letter, a4, legal, tabloid, a3
  backs: long-edge  # short-edge, manual, fold, none
  ink: color  # saver, bw
  sets: 1
"""


def starter_text(
    game: str | None = _USUAL_GAME,
    grade: int | str | None = None,
    language: str | None = ORIGINAL,
    year: int | str | None = None,
    topic: str | None = None,
) -> str:
    """Returns the file's text. The arguments may be as typed: `Tug of War`, `3rd`, `en_us`."""
    report = Report()
    typed = {"game": game, "grade": grade, "language": language, "year": year, "topic": topic}
    layers = [override_layer(typed, None, ORIGINAL, DECK_KEYS, report)]
    taught = named_topic(layers, TOPICS)
    choices = Choices(with_years(layers, report, taught), Location("options"), taught)
    report.raise_if_any()
    game = choices.get("game", _USUAL_GAME)
    code = choices.get("language", ORIGINAL)
    head = _HEAD.format(
        game=game,
        topic=f"topic: {taught.name}" if topic else "# topic: fractions",
        topics=", ".join(TOPICS),
        grade=_grade_lines(choices, code, with_grade=grade is not None),
        language=code,
        languages=", ".join(language_codes()),
    )
    foot = _FOOT.format(themes=", ".join(theme_names()), paper=load_language(code).paper)
    twin = built_in_twin(choices, DECK_KEYS)
    return head + DECK_KINDS[game].file.starter(choices, twin, code) + foot


def _grade_lines(choices: Choices, code: str, with_grade: bool) -> str:
    lines = []
    if year := choices.get("year"):
        names = dict.fromkeys(one.name for one in school_for(choices.topic, code).years)
        lines.append(f"year: {year.name}  # {', '.join(names)}")
    if with_grade or not year:
        grade = f"grade: {choices.get('grade') or 'K'}" if with_grade else "# grade: 2"
        lines.append(f"{grade}  # K, 1, 2, 3, 4 or 5")
    return "\n".join(lines)

"""What went wrong, as replies that the page puts beside its fields."""

import re

from flask import Flask
from werkzeug.exceptions import HTTPException

from generator import InputError, Location, Problem, ValidationError
from generator.loading.limits import MEGABYTE
from generator.model.problems import Refusal
from generator.web.catalog import Json
from generator.web.guards import REQUEST_BYTES
from generator.web.kits import Unwanted

_FAULTS_SHOWN = 20
_REFUSED = {
    403: ("Tenfold answers only its own page.", "Open the address that 'tenfold serve' printed."),
    404: ("Tenfold has nothing at this address, or no longer has it.", "Reload the page."),
    413: (
        f"This is larger than the limit of {REQUEST_BYTES // MEGABYTE} MB.",
        "Check that it is the right file, or save a smaller copy.",
    ),
}
# The loader speaks to someone who is editing a file. Here there are only fields.
_REWORDINGS = (
    (r"Add a line such as 'forms: \[(.*)\]'", r"Tick only forms that can (\1)"),
    (r"Add a grade, such as 'grade: 2'.*", "Choose a grade, or type your own numbers."),
    (r"Add a grade, or remove the level", "Choose a grade, or the Core level"),
    (r"Name at least one, such as standard.*", "Tick at least one."),
    (r"The list of forms is empty", "No way to show a number is ticked"),
    (r"Write it as 'numbers: \{from.*", "Choose “From a range” above."),
    (r"Make 'to' larger than 'from'", "Make the largest number larger than the smallest"),
    (r"'to' is missing here", "The range has no end"),
    (r"Add 'to:' and its value", "Type the largest number"),
    (r" In a deck, start each with.*", ""),
    (r", and both would be the same book", ""),
    (r", or name a TrueType font.*", "."),
    (r" \(U\+[^)]*\)", ""),
    (r"count of books", "count of numbers"),
    (r"([Ss])et 'card: (\w+)'", r"\1et the card size to \2"),
    (r"([Ss])et '(paper|margin|bleed|backs): ([^']+)'", r"\1et the \2 to \3"),
    (r"'(card|paper|margin|bleed|backs): ([^']+)'", r"\1 \2"),
    (r" under 'print:'", " under Printing"),
    (r"'back-offset'", "“Move the backs”"),
    (r"'extras'", "the extras"),
)


def explain_failures(app: Flask) -> None:
    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Json, int]:
        match error:
            case InputError():
                return _reply(*error.problems), 422
            case Refusal():
                return _reply(error.at(Location(key=error.key))), 422
            case ValidationError():
                cause = "Tenfold checked this kit and found faults, so it cannot be downloaded."
                fix = "The mistake is Tenfold's. Please save the deck file and report it."
                faults = list(map(str, error.faults[:_FAULTS_SHOWN]))
                return _reply(Problem(Location(), cause, fix)) | {"faults": faults}, 500
            case Unwanted():
                return _reply(), 409
            case HTTPException(code=int(code)):
                usual = ("Tenfold did not understand this request.", "Reload the page.")
                return _reply(Problem(Location(), *_REFUSED.get(code, usual))), code
        app.logger.error("Tenfold itself failed.", exc_info=error)
        cause = f"Tenfold itself failed ({type(error).__name__})."
        fix = "Your settings are safe. Please save the deck file and report it."
        return _reply(Problem(Location(), cause, fix)), 500


def _reply(*problems: Problem) -> Json:
    return {"problems": list(map(_described, problems))}


def _described(problem: Problem) -> Json:
    where, cause, fix = problem.location, problem.cause, problem.fix
    for pattern, words in _REWORDINGS:
        cause, fix = re.sub(pattern, words, cause), re.sub(pattern, words, fix)
    # The draft's YAML is never seen, so its lines mean nothing to the teacher.
    line = None if where.file == "deck" else where.line
    if line is None:
        cause = re.sub(r", on lines \d+ and \d+", "", cause)
    return {"key": where.key, "line": line, "cause": cause, "fix": fix}

"""All that the page can ask of Python.

A call takes a name, JSON and files, and gives JSON and files. It keeps nothing from one call to the
next, and needs neither a server nor another process, so any transport can carry it.
"""

from collections.abc import Callable

from generator.web import (
    class_questions,
    class_results,
    class_tickets,
    class_upload,
    deck_files,
    lists,
    preview,
    settling,
)
from generator.web.asked import Asked
from generator.web.failures import failure
from generator.web.wire import Message

Call = Callable[[Asked], Message]

QUICK: dict[str, Call] = {
    "preview": preview.preview,
    "cards": preview.more_cards,
    "card": preview.large_card,
    "page": preview.one_page,
    "list": lists.read_upload,
    "settle": settling.settle,
    "open": deck_files.open_deck,
    "save": deck_files.save_deck,
    "logo": deck_files.read_logo,
    "tickets": class_tickets.tickets,
    "questions": class_questions.questions,
    "grid": class_upload.grid,
    "scores": class_results.scores,
}
# These take seconds. A transport runs them elsewhere, so that they hold up no preview.
SLOW = ("kit", "calibration", "reprint", "export", "pack", "groups", "term")


def _slow_call(name: str) -> Call | None:
    """Imports the named call. The Python that draws previews starts sooner without these."""
    match name:
        case "kit":
            from generator.web.findings import whole_kit

            return whole_kit
        case "calibration":
            from generator.web.tools import calibration

            return calibration
        case "reprint":
            from generator.web.tools import reprint

            return reprint
        case "export":
            from generator.web.tools import export

            return export
        case "pack":
            from generator.web.classroom import pack

            return pack
        case "groups":
            from generator.web.class_pages import groups

            return groups
        case "term":
            from generator.web.class_pages import term

            return term
    return None


def call(name: str, request: Message) -> Message:
    """Never raises: the reply to a call that failed has `problems`."""
    asked = Asked(request)
    try:
        if not (function := QUICK.get(name) or _slow_call(name)):
            raise asked.refusal("request")
        return function(asked)
    except Exception as error:
        return Message(failure(error, asked.language))


def answer(name: str, packed: bytes) -> bytes:
    """`call`, for a transport that carries only bytes."""
    try:
        request = Message.unpacked(packed)
    except ValueError:
        name, request = "", Message({})
    return call(name, request).packed()

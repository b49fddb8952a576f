"""The exit tickets as blocks, each with its key."""

from collections.abc import Iterator
from dataclasses import replace

from generator.documents.student import tasks
from generator.documents.student.diagnosis import diagnosis
from generator.documents.student.ticket import choose_tickets
from generator.documents.writer import Writer
from generator.model.faces import Face, Peers
from generator.model.handouts import Handout, Per
from generator.outline.blocks import Block, Section, heading, literal
from generator.outline.claims import WrongAnswerKey
from generator.outline.documents import OneOf, Sheet
from generator.outline.tasks import KeyTag, Questions, TicketHead
from generator.teaching.tickets import Ticket
from generator.teaching.worksheets import (
    FIRST_READING_GRADE,
    needs_reading,
)

_SIZE = 15.0
_YOUNG_SIZE = 18.0


def _questions(write: Writer, ticket: Ticket, solved: bool) -> Questions:
    numbered = enumerate(ticket.others, len(ticket.pairs) + 1)
    # A picture is drawn to fill its box, and not to the scale of the deck's largest.
    pairs = [(_alone(left), _alone(right)) for left, right in ticket.pairs]
    return Questions(
        tasks.comparisons(write, pairs, ticket.grade == 0, solved),
        tuple(tasks.number_task(write, number, question, solved) for number, question in numbered),
    )


def _alone(face: Face) -> Face:
    return replace(face, peers=Peers())


def _head(write: Writer, ticket: Ticket) -> TicketHead:
    title = heading(write.text("ticket.title", version=ticket.name), 1)
    directions = write.text("compare.directions" if ticket.grade else "compare.circle")
    samples = tasks.samples(write) if ticket.grade < FIRST_READING_GRADE else None
    return TicketHead(
        title, write.answer_line("name"), (directions,), samples, literal(ticket.code)
    )


def ticket_sheets(write: Writer) -> Iterator[Sheet]:
    """Yields each ticket's page with its key."""
    for ticket in choose_tickets(write.deck, write.topic):
        is_young = ticket.grade < FIRST_READING_GRADE
        head = _head(write, ticket)
        asked = _questions(write, ticket, solved=False)
        if any(question.skill == "draw" for question in ticket.others):  # kindergarten's own kind
            asked = replace(asked, large=True)
        name = f"ticket-{ticket.name.lower()}"
        handout = Handout(per=Per.CHILD, called=name)
        # Stacked fractions are tall and narrow, so two questions to a row allow larger type.
        layouts = (replace(asked, full_rows=not write.topic.values_are_fractions), asked)
        page = OneOf(tuple(Section((head, layout), "primary", handout) for layout in layouts))

        key: list[Block] = [KeyTag(write.text("key")), replace(head, name=None, samples=None)]
        if is_young and any(needs_reading(face) for pair in ticket.pairs for face in pair):
            key.append(write.text("ticket.read-aloud"))
        answers = _questions(write, ticket, solved=True)
        key.append(WrongAnswerKey((answers, diagnosis(write, ticket))))
        key_page = Section(tuple(key), "primary", Handout(called=name))
        yield Sheet(page, OneOf((key_page,)), _YOUNG_SIZE if is_young else _SIZE, is_ticket=True)

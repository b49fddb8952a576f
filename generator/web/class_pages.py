"""The PDFs that are made from a class's marks: a day's groups, and who has moved."""

from collections.abc import Sequence

from generator import Deck
from generator.kit.grouping import group_children
from generator.kit.term import make_term_page
from generator.model.texts import Texts
from generator.teaching.answers import Child
from generator.teaching.term import ChildsTerm
from generator.web.asked import Asked
from generator.web.class_marks import Day, MarkedClass, Paper, marked_class, results_of
from generator.web.downloads import download, file_stem, zipped
from generator.web.texts import page_texts
from generator.web.wire import Message


def groups(asked: Asked) -> Message:
    """The pages for one day's groups, in the look of the deck that most children's ticket is of."""
    marked = marked_class(asked)
    ids = [day.id for day in marked.days]
    if asked.field("day", "") not in ids:
        raise asked.refusal("request")
    days = marked.days[: ids.index(asked.field("day", "")) + 1]
    papers = [paper for paper in days[-1].papers.values() if paper.diagnosis]
    deck = _usual_deck(asked, papers)
    kept = {paper.kept.ticket.code: paper.kept for paper in papers}
    decks = {code: one.deck() for code, one in kept.items()}
    grouping = group_children(deck, _children(marked, days), decks)
    say = Texts(page_texts(asked.language)).say
    remarks = [say("tools.groups.unprintable", name=child.name) for child in grouping.unprintable]
    stem = file_stem(f"{deck.language.texts.say('groups.name')} {marked.name} {days[-1].date}")
    return download(f"{stem}.zip", zipped(grouping.files, stem), remarks=remarks)


def _children(marked: MarkedClass, days: Sequence[Day]) -> list[Child]:
    """Each child with the last day's ticket and the one before. An older ticket decides nothing."""
    children = []
    for row, (id, name) in enumerate(marked.names.items(), 1):
        today = days[-1].papers.get(id)
        results = results_of(id, days) if today and today.diagnosis else ()
        sittings = tuple(result.sitting for result in results[-2:] if result.diagnosis)
        children.append(Child(name, row, sittings))
    return children


def _usual_deck(asked: Asked, papers: Sequence[Paper]) -> Deck:
    if not papers:
        raise asked.refusal("request")
    codes = [paper.kept.ticket.code for paper in papers]
    return max(papers, key=lambda paper: codes.count(paper.kept.ticket.code)).kept.deck()


def term(asked: Asked) -> Message:
    """The page of who has moved, in the look of the latest ticket's deck."""
    marked = marked_class(asked)
    counted = [[paper for paper in day.papers.values() if paper.counts] for day in marked.days]
    deck = _usual_deck(asked, next(filter(None, reversed(counted)), []))
    children = [ChildsTerm(name, results_of(id, marked.days)) for id, name in marked.names.items()]
    stem = file_stem(f"{deck.language.texts.say('term.name')} {marked.name}")
    return download(f"{stem}.pdf", make_term_page(deck, marked.name, children))

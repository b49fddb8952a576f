"""Activity guides, built and read back."""

from functools import cache

from generator.loading.decks import load_deck_text
from generator.render.guide import render_guide
from generator.simulation.fitting import fit_to_lesson
from generator.validation.documents.guide import check_guide
from generator.validation.documents.pages import painted_lines
from generator.validation.pages import Pdf


@cache
def deck_of(text):
    return fit_to_lesson(load_deck_text(text, name="deck.yaml"))


@cache
def guide_of(text):
    return render_guide(deck_of(text))


def faults_in(data, text):
    with Pdf("activity-guide.pdf", data) as pdf:
        return check_guide(pdf, deck_of(text))


def page_texts(data):
    with Pdf("activity-guide.pdf", data) as pdf:
        return [" ".join(line.text for line in painted_lines(page.whole.runs)) for page in pdf]

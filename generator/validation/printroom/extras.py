"""Reading back the optional pieces of a kit."""

from generator.model.deck import Deck
from generator.model.printing import Extra
from generator.model.problems import Fault
from generator.validation.pages import Pdf
from generator.validation.printroom.cutouts.box import check_box
from generator.validation.printroom.cutouts.labels import check_labels
from generator.validation.printroom.cutouts.mat import check_mat
from generator.validation.printroom.cutouts.reminder import check_reminders
from generator.validation.printroom.cutouts.spinner import check_spinner

_CHECKERS = {
    Extra.BOX: check_box,
    Extra.LABELS: check_labels,
    Extra.REMINDER: check_reminders,
    Extra.MAT: check_mat,
    Extra.SPINNER: check_spinner,
}


def check_extra(pdf: Pdf, deck: Deck, extra: Extra) -> list[Fault]:
    return _CHECKERS[extra](pdf, deck)

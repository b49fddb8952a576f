"""What a teacher is told of a finished kit: what to print, how, and what was checked."""

import textwrap
from collections.abc import Collection

from generator import Deck, Kit, Printout
from generator.cli.terminal import BOLD, GREEN, counted, say, say_table
from generator.model.geometry import MM
from generator.model.printing import Backs, Ink

_WIDTH = 88
_SIDES = {
    "one-sided": "one-sided",
    "long-edge": "two-sided, flip on long edge",
    "short-edge": "two-sided, flip on short edge",
    "manual": "one-sided, in two passes",
}
_PURPOSES = {
    "cards.pdf": "the cards",
    "rules.pdf": "the rules, page by page",
    "rules-booklet.pdf": "the same, to fold",
    "answer-key.pdf": "for settling disputes",
    "activity-guide.pdf": "for you: read this first",
    "student-pages.pdf": "copy for each child",
    "student-keys.pdf": "their answers",
    "die.pdf": "cut, fold and glue",
    "box.pdf": "a box for the cards",
    "labels.pdf": "labels for bags",
    "reminder.pdf": "the rules on a card",
    "mat.pdf": "a place-value mat",
    "spinner.pdf": "in place of the die",
}
_CHECKS = {
    "rules.pdf": "the rules' worked examples",
    "answer-key.pdf": "the answer key",
    "activity-guide.pdf": "the guide's examples",
    "student-keys.pdf": "the student pages' answers",
}


def tell_kit(deck: Deck, kit: Kit) -> None:
    sets = f"{deck.printing.sets} sets of " if deck.printing.sets > 1 else ""
    say(f"{kit.title}: {sets}{counted(kit.cards, 'card')}, in {kit.folder}", BOLD)
    say()
    rows = [(p.file, p.sheets, _SIDES[p.sides], _PURPOSES.get(p.file, "")) for p in kit.printouts]
    deck_row = ("deck.yaml", "", "", "builds this kit again")
    say_table([*rows, deck_row], ("File", "Sheets", "Print", "What it is"), right=[1])
    say()
    tell_printer(deck)
    for printout in kit.printouts:
        if printout.file == "cards.pdf":
            tell_card_sheets(deck, printout)
    tell_checked(kit.files, kit.cards)
    tell_changes(kit)


def tell_printer(deck: Deck) -> None:
    paper = deck.printing.paper.capitalize()
    ink = "black and white" if deck.printing.ink is Ink.BW else "color"
    note("Printer", f'{paper} paper, {ink}, at "Actual size" (100%), never "Fit to page".')


def tell_card_sheets(deck: Deck, printout: Printout) -> None:
    printing, sheets = deck.printing, printout.sheets
    how = f"{_SIDES[printout.sides]}."
    if printing.backs is Backs.MANUAL:
        how = (
            f"print {_pages(1, sheets)}, turn the stack over from left to right, "
            f"then print {_pages(sheets + 1, 2 * sheets)}."
        )
    elif printing.backs is Backs.FOLD:
        how = "one-sided. Fold each on its dashed line, glue, then cut."
    if printing.two_sided and any(printing.back_offset):
        right, up = (length / MM for length in printing.back_offset)
        how += f" The backs are moved by {right:.3g}mm,{up:.3g}mm for your printer."
    elif printing.two_sided:
        how += " If the backs miss the fronts, run 'tenfold calibrate'."
    note("Cards", f"{counted(sheets, 'sheet')} of card stock, {how}")


def tell_checked(files: Collection[str], cards: int) -> None:
    pdfs = counted(sum(name.endswith(".pdf") for name in files), "PDF")
    checked = [f"all {cards:,} cards and their sheets"] if "cards.pdf" in files else []
    checked += [words for name, words in _CHECKS.items() if name in files]
    details = f": {', '.join(checked)}" if checked else ""
    note("Checked", f"No faults. Read back {pdfs} against the deck and its rules{details}.", GREEN)


def tell_changes(kit: Kit) -> None:
    if kit.removed:
        names = ", ".join(kit.removed)
        note("Removed", f"{names}: built earlier, and not part of this kit.")
    for path in kit.renamed:
        note("Kept", f"A file that you changed or added is now {path}")


def note(label: str, text: str, style: str = "") -> None:
    start = f"  {label:<9}"
    lines = textwrap.wrap(text, _WIDTH - len(start), break_long_words=False, break_on_hyphens=False)
    say(start + f"\n{' ' * len(start)}".join(lines), style)


def _pages(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"

"""Building, reading and checking rule booklets and answer keys, and odd decks to try them on."""

from decimal import Decimal
from functools import cache
from random import Random

from generator.kit.checking import check_part
from generator.kit.parts import PARTS, renderer
from generator.kit.prepare import load_text
from generator.model.faces import Form
from generator.model.printing import PAPERS
from generator.numbers.ranges import can_show
from generator.validation.documents.pages import painted_lines
from generator.validation.pages import Pdf

TUG = "extends: tug-of-war\n"
DIGITS = "extends: ones-tens-hundreds\n"
RULES, FOLDED, KEY = "rules.pdf", "rules-booklet.pdf", "answer-key.pdf"


def render(deck):
    rules, folded = renderer(PARTS["rules"].renderer)(deck)
    return {RULES: rules, FOLDED: folded, KEY: renderer(PARTS["answer-key"].renderer)(deck)}


@cache
def built(text):
    """The deck and its three files."""
    deck = load_text(text)
    return deck, render(deck)


def faults_in(name, deck, files):
    part = PARTS["answer-key" if name == KEY else "rules"]
    return [fault for fault in check_part(deck, part, files) if fault.file == name]


def all_faults(deck, files):
    return [f for part in ("rules", "answer-key") for f in check_part(deck, PARTS[part], files)]


def page_texts(data):
    with Pdf("read.pdf", data) as pdf:
        return [" ".join(line.text for line in painted_lines(page.whole.runs)) for page in pdf]


def box_of(data, page, text, nth=0):
    """A little more than the ink of a piece of text, so that its start lies inside."""
    with Pdf("read.pdf", data) as pdf:
        return [run for run in pdf.page(page).whole.runs if run.text == text][nth].box.inset(-2)


def odd_deck(seed):
    """The YAML of a valid deck, as unlike the built-in ones as chance makes it."""
    rng = Random(seed)
    theme = rng.choice(["forest", "ocean", "space", "large-print"])
    limit = rng.choice(["", "", ", max_rounds: 1", ", max_rounds: 40"])
    title = rng.choice(["Room 12", "Ms. O'Neill's <b>{Big}</b> **Game** & Friends of Room 104"])
    lines = [
        f'title: "{title}"',
        f"theme: {theme}",
        f"print: {{paper: {rng.choice([*PAPERS, 'a4', 'letter'])}, "
        f"ink: {rng.choice(['color', 'saver', 'bw'])}, margin: {rng.choice([5, 9, 20])}mm}}",
    ]
    lines += _odd_digits(rng, limit) if seed % 3 == 0 else _odd_tug(rng, limit, theme)
    return "\n".join(lines)


def _odd_digits(rng, limit):
    names = rng.sample(["ones", "tens", "hundreds"], rng.randint(1, 3))
    names.sort(key=["ones", "tens", "hundreds"].index)
    counts = sorted(rng.choice([10, 12, 13, 20, 25, 60, 100]) for _ in names)
    faces = rng.choices(["high", "low", "skip", "special"], k=5)
    needed = [rng.choice(["high", "low"])] if limit else ["high", "low"]
    return [
        "game: ones-tens-hundreds",
        f"levels: {dict(zip(names, counts, strict=True))}",
        f"die: {[*needed, *faces][:6]}",
        f"beside: {rng.choice(['nothing', 'ten-frame', 'word'])}",
        f"rules: {{length: {rng.choice(['choose', 'fixed'])}{limit}}}",
    ]


def _odd_tug(rng, limit, theme):
    long = [] if theme == "large-print" else [(10**6, 0), (10**9, 0), (10**6, 3)]
    top, decimals = rng.choice([(31, 0), (1000, 0), (10**4, 0), (400, 2), (10**4, 3), *long])
    count = rng.choice([2, 2, 3, 4, 8, 15, 30])
    values = [Decimal(number).scaleb(-decimals) for number in rng.sample(range(top), count)]
    possible = [form for form in Form if all(can_show(value, form) for value in values)]
    forms = rng.sample(possible, min(len(possible), rng.choice([1, 2, 3, 4, 5, 8])))
    return [
        "game: tug-of-war",
        f"numbers: {[f'{value:f}' for value in values]}",
        f"forms: [{', '.join(forms)}]",
        f"wild: {rng.choice([0, 1, 4, 12])}",
        f"rules: {{winner: {rng.choice(['highest', 'lowest'])}, "
        f"ties: {rng.choice(['any', 'top'])}{limit}}}",
    ]

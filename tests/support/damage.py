"""Ways to damage a finished PDF. Each takes bytes and gives bytes, and changes one page alone.

Pages count from 1, and a box is (x, y, width, height) in points. A function that finds nothing to
damage raises LookupError, so that no test passes on an untouched file.
"""

import io
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from generator.model.geometry import Box

_PAINT = {"S", "s", "f", "F", "f*", "B", "B*", "b", "b*"}


@contextmanager
def opened(data):
    """Yields the PDF and a function that gives its bytes as they then stand."""
    with pikepdf.open(io.BytesIO(data)) as pdf:

        def saved():
            pdf.save(output := io.BytesIO())
            return output.getvalue()

        yield pdf, saved


def qpdf(*arguments):
    """Its exit status. Where the program is not installed, pikepdf's own copy of it runs."""
    words = ["qpdf", *map(str, arguments)]
    if shutil.which("qpdf"):
        return subprocess.run(words, capture_output=True).returncode
    (job := pikepdf.Job(words)).run()
    return job.exit_code


def resave(data, *options):
    """No damage: the same pages, as the qpdf program writes them."""
    with TemporaryDirectory() as folder:
        before, after = Path(folder, "before.pdf"), Path(folder, "after.pdf")
        before.write_bytes(data)
        assert qpdf(*options, before, after) == 0
        return after.read_bytes()


def reorder_pages(data, numbers):
    with opened(data) as (pdf, saved):
        pages = list(pdf.pages)
        del pdf.pages[:]
        pdf.pages.extend(pages[number - 1] for number in numbers)
        return saved()


def drop_page(data, page):
    return reorder_pages(data, [number for number in _numbers(data) if number != page])


def double_page(data, page):
    return reorder_pages(data, sorted([*_numbers(data), page]))


def swap_pages(data, one, other):
    return reorder_pages(data, [{one: other, other: one}.get(n, n) for n in _numbers(data)])


def wrap_page(data, page, before="", after=""):
    """Puts PDF operators round the page's content: `before` affects it, `after` paints over it."""
    with opened(data) as (pdf, saved):
        target = pdf.pages[page - 1]
        target.contents_coalesce()
        parts = [f"q {before}".encode(), target.Contents.read_bytes(), f"Q {after}".encode()]
        target.Contents = pdf.make_stream(b"\n".join(parts))
        return saved()


def scale_page(data, page, factor=0.97):
    """About the middle, as 'fit to page' does."""
    x, y = (length * (1 - factor) / 2 for length in page_size(data, page))
    return wrap_page(data, page, f"{factor} 0 0 {factor} {x:f} {y:f} cm")


def shift_page(data, page, right, up):
    return wrap_page(data, page, f"1 0 0 1 {right:f} {up:f} cm")


def turn_page(data, page):
    return scale_page(data, page, -1)


def cover(data, page, box, color=(1, 1, 1)):
    return wrap_page(data, page, after=f"{_spaced(color)} rg {_spaced(box)} re f")


def clip_away(data, page, box):
    return wrap_page(data, page, f"-9999 -9999 19998 19998 re {_spaced(box)} re W* n")


def replace_text(data, page, old, new, within=None):
    """In the first piece of text that has `old`. Both are ASCII, which keeps its codes in a kit."""

    def edit(operands, operator):
        if operator == "Tj" and old.encode() in (text := bytes(operands[0])):
            return [([pikepdf.String(text.replace(old.encode(), new.encode(), 1))], "Tj")]
        return None

    return edit_page(data, page, edit, within, once=True)


def recolor_text(data, page, within, color=(1, 1, 1)):
    def edit(operands, operator):
        return [(list(color), "rg"), (operands, operator)] if operator == "Tj" else None

    return edit_page(data, page, edit, within)


def erase(data, page, within, text=True, shapes=True, once=False):
    """Removes the text and shapes that start inside the box."""

    def edit(_, operator):
        if text and operator == "Tj":
            return []
        return [([], "n")] if shapes and operator in _PAINT else None

    return edit_page(data, page, edit, within, once)


def edit_page(data, page, edit, within=None, once=False):
    """`edit(operands, operator)` gives the instructions to paint instead, or None for no change.

    It sees each instruction that paints, in forms too. A form is copied before it is changed.
    """
    with opened(data) as (pdf, saved):
        editor, target = _Editor(pdf, edit, within and Box(*within), once), pdf.pages[page - 1].obj
        if not (changed := editor.rewritten(target, pikepdf.Matrix())):
            raise LookupError(f"nothing to damage on page {page}")
        target.Contents, target.Resources = pdf.make_stream(changed[0]), changed[1]
        return saved()


def page_count(data):
    with opened(data) as (pdf, _):
        return len(pdf.pages)


def page_size(data, page):
    with opened(data) as (pdf, _):
        return tuple(map(float, list(pdf.pages[page - 1].mediabox)[2:]))


class _Editor:
    def __init__(self, pdf, edit, within, once):
        self.pdf, self.edit, self.within, self.once = pdf, edit, within, once
        self.edits = 0

    def rewritten(self, owner, matrix):
        """The new content and resources of a page or form, or None if nothing in it changed."""
        forms, used = dict(owner.Resources.get("/XObject", {}).items()), {}
        before, stack, start, output = self.edits, [], None, []
        for operands, name in pikepdf.parse_content_stream(owner):
            operands, operator, instead = list(operands), str(name), None
            if operator == "q":
                stack.append(matrix)
            elif operator == "Q":
                matrix = stack.pop()
            elif operator == "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            elif operator in ("Tm", "m", "re"):
                point = operands[4:] if operator == "Tm" else operands[:2]
                start = matrix.transform(tuple(map(float, point)))
            elif operator == "Do":
                key, form = str(operands[0]), forms[str(operands[0])]
                if (copy := self._changed_form(form, matrix)) is not None:
                    key, form = f"{key}.{self.edits}", copy
                used[key], operands = form, [pikepdf.Name(key)]
            elif (operator == "Tj" or operator in _PAINT) and self._wants(start):
                instead = self.edit(operands, operator)
                self.edits += instead is not None
            output += [(operands, operator)] if instead is None else instead
        if self.edits == before:
            return None
        resources = pikepdf.Dictionary({**dict(owner.Resources.items()), "/XObject": used})
        instructions = [(operands, pikepdf.Operator(operator)) for operands, operator in output]
        return pikepdf.unparse_content_stream(instructions), resources

    def _wants(self, point):
        return not (self.once and self.edits) and (not self.within or self.within.holds(point))

    def _changed_form(self, form, matrix):
        if form.Subtype != "/Form" or (self.once and self.edits):
            return None
        if not (changed := self.rewritten(form, matrix)):
            return None
        return self.pdf.make_stream(
            changed[0], Type=form.Type, Subtype=form.Subtype, BBox=form.BBox, Resources=changed[1]
        )


def _numbers(data):
    with opened(data) as (pdf, _):
        return range(1, len(pdf.pages) + 1)


def _spaced(numbers):
    return " ".join(f"{number:f}" for number in numbers)

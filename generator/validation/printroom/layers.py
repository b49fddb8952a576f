"""Finding what a class set's pages really share, so that it is read once and not once a set.

A page splits when all it does is paint one form, its body, and then another, its marks. Forms are
told apart by their objects in the file, never by their names. A form cannot change how the next
is painted, so such a page shows its body wherever its marks paint nothing.
"""

import io
import re
from collections.abc import Hashable
from dataclasses import dataclass

import pikepdf

_TWO_FORMS = re.compile(
    rb"\s*(?:1 0 0 1 0 0 cm\s+)?(?:BT /[\w.+]+ [\d.]+ Tf [\d.]+ TL ET\s+)?"
    rb"(/[\w.]+) Do\s+(/[\w.]+) Do\s*"
)
_PLAIN_PAGE = {"/Type", "/Parent", "/Contents", "/Resources", "/MediaBox", "/Rotate", "/Trans"}
_PLAIN_RESOURCES = {"/Font", "/ProcSet", "/XObject"}


@dataclass(frozen=True)
class Layers:
    """`pages` gives a page's body, and the page of the PDF `marks` that shows its marks alone."""

    pages: dict[int, tuple[Hashable, int]]
    marks: bytes


def split_pages(data: bytes, page_count: int) -> Layers:
    """Pages that are made in any other way are left out, to be read in full."""
    try:
        with pikepdf.open(io.BytesIO(data), attempt_recovery=False) as pdf:
            if len(pdf.pages) == page_count:
                return _split(pdf)
    except (pikepdf.PdfError, pikepdf.PasswordError, AttributeError, KeyError, TypeError):
        pass
    return Layers({}, b"")


def _split(pdf: pikepdf.Pdf) -> Layers:
    alone = pikepdf.new()
    pages: dict[int, tuple[Hashable, int]] = {}
    shown: dict[Hashable, int] = {}
    for number, page in enumerate(pdf.pages, 1):
        forms = _two_forms(page.obj)
        if forms is None:
            continue
        body, marks = forms
        fonts = page.obj.Resources.get("/Font", pikepdf.Dictionary())
        setting = page.obj.MediaBox.unparse(resolved=True), fonts.unparse()
        if (marks.objgen, setting) not in shown:
            shown[marks.objgen, setting] = len(shown) + 1
            copy = alone.add_blank_page()
            copy.obj.MediaBox = pikepdf.Array(list(page.mediabox.as_list()))
            copy.obj.Resources = pikepdf.Dictionary(XObject={"/M": alone.copy_foreign(marks)})
            copy.obj.Contents = alone.make_stream(b"/M Do")
        pages[number] = (body.objgen, setting), shown[marks.objgen, setting]
    output = io.BytesIO()
    alone.save(output)
    return Layers(pages, output.getvalue())


def _two_forms(page: pikepdf.Object) -> tuple[pikepdf.Object, pikepdf.Object] | None:
    contents, resources = page.get("/Contents"), page.Resources
    plain = set(page.keys()) <= _PLAIN_PAGE and set(resources.keys()) <= _PLAIN_RESOURCES
    if (
        not plain
        or page.get("/Rotate") not in (None, 0)
        or not isinstance(contents, pikepdf.Stream)
    ):
        return None
    match = _TWO_FORMS.fullmatch(contents.read_bytes())
    if not match or len(resources.XObject.keys()) != 2:
        return None
    body, marks = (resources.XObject[name.decode()] for name in match.groups())
    # A form without resources of its own would borrow the page's, and so vary with the page.
    own = all(form.get("/Subtype") == "/Form" and "/Resources" in form for form in (body, marks))
    return (body, marks) if own and body.objgen != marks.objgen else None

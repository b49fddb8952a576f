"""What is done inside a copy of the project: drawing, building and testing."""

import functools
import hashlib
import io
import sys
from collections import Counter
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

# Following a whole simulation line by line would take minutes.
CALLS_FOLLOWED = 3000
GROUPS = "groups"  # no part of a kit, but drawn and checked like one
GRID = "class-grid.csv"  # which is made with the paper grid
PACK_OF = "pack of "  # before a part's name: a class's print jobs with only that part
SLIPS = (0, 0, 0.05, 0.1, 0.1, 0.2, 0.3)


@dataclass(frozen=True)
class Drawn:
    """One part of a kit. `lines` holds the file and number of each line that ran for it."""

    digest: str
    size: int
    texts: dict = field(repr=False)
    lines: frozenset = field(default=frozenset(), repr=False)


@dataclass(frozen=True)
class Change:
    """`texts` are by part and file. `fault` is why the build failed, or None if it did not."""

    sample: str
    texts: dict
    fault: str | None


def _grid(sample, deck):
    """A class whose children slip, and leave blanks, so that some are hard to place."""
    from tests.snapshots.samples import SAMPLES
    from tests.support.children import headings, rows_of, slipped

    rng, rows = Random(sample), [headings(deck)]
    for at, (rule, rate) in enumerate(product(SAMPLES[sample].pupils, SLIPS)):
        for name, ticket, *answers in rows_of(deck, f"Child {at}", rule):
            answers = [slipped(one, rng) if rng.random() < rate else one for one in answers]
            rows.append([name, ticket, *("" if rng.random() < rate / 2 else a for a in answers)])
    return rows


def _pack(deck, name):
    from generator.kit.pack.making import make_pack

    return make_pack([deck], [deck.children], only=name.removeprefix(PACK_OF))


def _draw(sample, deck, name):
    from generator.kit.parts import PARTS
    from tests.support.parts import render_part

    if name == GRID:
        from generator.kit.tickets import class_grid_csv

        return {GRID: class_grid_csv(deck)}
    if name.startswith(PACK_OF):
        from generator.kit.pack import making

        with patch.object(making, "pack_faults", return_value=[]):
            files = _pack(deck, name)
        return {file: data for file, data in files.items() if file.endswith(".pdf")}
    if name != GROUPS:
        return render_part(deck, PARTS[name])
    from generator.kit import grouping
    from tests.support.grouping import make_groups

    with patch.object(grouping, "_check"):
        return make_groups(deck, _grid(sample, deck)).files


def _fault(sample, deck, name, pdfs):
    """What a build does with the files that it has drawn."""
    from generator import ValidationError, make
    from generator.kit.parts import PARTS
    from tests.support.parts import check_part

    if name in PARTS:
        return next(map(str, check_part(deck, PARTS[name], pdfs)), None)
    from tests.support.grouping import make_groups

    try:
        if name == GROUPS:
            make_groups(deck, _grid(sample, deck))
        elif name == GRID:
            make(deck, only="class-grid")
        else:
            _pack(deck, name)
    except ValidationError as error:
        return str(error.faults[0])
    return None


def _digest(pdfs):
    return hashlib.sha256(b"".join(pdfs.values())).hexdigest()


def _texts(pdfs):
    from tests.snapshots.samples import IMPOSED, text_of

    if GRID in pdfs:
        return {GRID: pdfs[GRID].decode()}
    return {name: text_of(pdf) for name, pdf in pdfs.items() if name != IMPOSED}


def _brief(error):
    return f"{type(error).__name__}: {error}".split("\n")[0][:200]


@contextmanager
def _lines_run(files):
    paths, calls, lines = {str(Path.cwd() / file): file for file in files}, Counter(), set()

    def on_line(frame, event, _):
        lines.add((paths[frame.f_code.co_filename], frame.f_lineno))
        return on_line

    def on_call(frame, event, _):
        code = frame.f_code
        if code.co_filename in paths and code.co_name != "<module>":
            calls[id(code)] += 1  # hashing the code itself is slow
            if calls[id(code)] <= CALLS_FOLLOWED:
                return on_line
            frame.f_trace = None
        return None

    # A cached function would seem to run only for the first part that calls it.
    for module in list(sys.modules.values()):
        if getattr(module, "__file__", None) in paths:
            for value in vars(module).values():
                if isinstance(value, type(functools.cache(len))):
                    value.cache_clear()
    sys.settrace(on_call if files else None)
    try:
        yield lines
    finally:
        sys.settrace(None)


def survey(sample, files):
    """Each part of the sample's kit, with the lines of `files` on which it depends.

    Those that choose the deck's numbers go to the first part, which shows any other choice.
    """
    from generator.kit.parts import named_parts, part_names
    from tests.snapshots.samples import SAMPLES, deck_of

    with _lines_run(files) as loading:
        deck = deck_of(sample)
    only, parts = SAMPLES[sample].only, {}
    names = [part.name for part in named_parts(deck, only and part_names(only))]
    for name in [*names, GROUPS] if SAMPLES[sample].pupils else names:
        with _lines_run(files) as drawing:
            pdfs = _draw(sample, deck, name)
        lines = frozenset(drawing if parts else loading | drawing)
        parts[name] = Drawn(_digest(pdfs), sum(map(len, pdfs.values())), _texts(pdfs), lines)
    return parts


def true_part(sample, name):
    """One part, which need not be in the sample's survey."""
    from tests.snapshots.samples import deck_of

    pdfs = _draw(sample, deck_of(sample), name)
    return Drawn(_digest(pdfs), sum(map(len, pdfs.values())), _texts(pdfs))


def build_fault(sample, name):
    from tests.snapshots.samples import deck_of

    deck = deck_of(sample)
    return _fault(sample, deck, name, _draw(sample, deck, name))


def first_change(plan, one_is_enough):
    """`plan` maps samples to the digests of the parts to draw.

    Gives the first kit that changes; failing that, why one could not be drawn; or else None.
    """
    crash = None
    for sample, digests in plan.items():
        try:
            if change := _change(sample, digests, one_is_enough):
                return change
        except Exception as error:
            crash = crash or _brief(error)
    return crash


def _change(sample, digests, one_is_enough):
    from tests.snapshots.samples import deck_of

    deck, texts = deck_of(sample), {}
    for name, digest in digests.items():
        pdfs = _draw(sample, deck, name)
        if _digest(pdfs) != digest:
            texts[name] = _texts(pdfs)
            fault = _fault(sample, deck, name, pdfs)
            if fault or one_is_enough:
                return Change(sample, texts, fault)
    return Change(sample, texts, None) if texts else None


class _Failures:
    def __init__(self):
        self.tests = []

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.tests.append(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport


def failing_test(targets):
    import pytest

    failures = _Failures()
    with redirect_stdout(io.StringIO()) as output, TemporaryDirectory() as temp:
        options = ["-xq", "--assert=plain", "--tb=no", "-p", "no:cacheprovider"]
        status = pytest.main([*options, f"--basetemp={temp}", *targets], [failures])
    if status and not failures.tests:
        raise RuntimeError(f"pytest could not run {targets}:\n{output.getvalue()}")
    return next(iter(failures.tests), None)

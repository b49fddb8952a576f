"""Tenfold's speed beside the baseline and the peers. Linux only; wants a quiet machine."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from preview import measure_preview
from timing import TENFOLD, Timing, measure, measure_peer


def row(name: str, timing: Timing, baseline: Timing, target: float | None = None) -> None:
    ratio = timing.seconds / baseline.seconds
    verdict = f"{target:g} ({'met' if ratio <= target else 'MISSED'})" if target else ""
    cells = [name, f"{timing.seconds:.2f}", f"{timing.megabytes:.0f}", f"{ratio:.1f}", verdict]
    print("|", " | ".join(cells), "|", flush=True)


def compare(folder: Path, runs: int, peers: bool) -> None:
    cache = folder / "cache"
    variables = {"TENFOLD_CACHE": str(cache), "TENFOLD_CONFIG": str(folder / "config")}

    def build(*arguments: str, cold: bool = False) -> Timing:
        command = [TENFOLD, "build", *arguments, "-o", folder / "kits"]
        measure(command, 1, variables)
        forget = (lambda: shutil.rmtree(cache, ignore_errors=True)) if cold else lambda: None
        return measure(command, runs, variables, forget)

    print("| Command | Seconds | MB | × baseline | Target |\n| --- | --- | --- | --- | --- |")
    small = measure_peer("baseline", 64, folder, 3 * runs)
    row("Baseline, 64 cards", small, small)
    if peers:
        row("Typst, 64 cards", measure_peer("with_typst", 64, folder, runs), small)
        row("protograf, 64 cards", measure_peer("with_protograf", 64, folder, runs), small)
    row("`tenfold --help`", measure([TENFOLD, "--help"], 3 * runs), small, 1.5)
    row(
        "A changed number, in the page's card preview",
        measure_preview(3 * runs, variables),
        small,
        1,
    )
    cards = ("grade-2", "--only", "cards")
    row("`build grade-2 --only cards`", build(*cards), small, 5)
    for deck in ("grade-2", "tug-of-war", "ones-tens-hundreds"):
        row(f"`build {deck}`", build(deck), small, 15)
        row(f"`build {deck}`, first run", build(deck, cold=True), small, 40)
    large = measure_peer("baseline", 6400, folder, runs)
    row("Baseline, 6,400 cards", large, large)
    if peers:
        row("Typst, 6,400 cards", measure_peer("with_typst", 6400, folder, runs), large)
        row("protograf, 6,400 cards", measure_peer("with_protograf", 6400, folder, 1), large)
    hundred, ten = build(*cards, "--sets", "100"), build(*cards, "--sets", "10")
    row("`build grade-2 --only cards --sets 100`", hundred, large, 3)
    print(f"\n100 sets take {hundred.seconds / ten.seconds:.1f} times as long as 10 (target 10).")
    start = os.times()
    library = measure([TENFOLD, "build", "--all", "-o", folder / "library"], 1, variables)
    end = os.times()
    busy = end.children_user + end.children_system - start.children_user - start.children_system
    print(f"`build --all`: {library.seconds:.1f} s, {busy / library.seconds:.1f} cores busy.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--no-peers", action="store_true", help="protograf takes minutes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(scratch), options.runs, not options.no_peers)

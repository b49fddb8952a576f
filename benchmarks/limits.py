"""Time and memory of whole builds at the limits, and of refusals past them. Linux only."""

import os
import struct
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path

from openpyxl import Workbook
from timing import TENFOLD, process

TUG = "game: tug-of-war\n"
PAIR = TUG + "numbers: [305, 350]\n"
MOST_MEGABYTES = 500


def books(count: int) -> str:
    return TUG + "numbers:\n" + "".join(f"  - {1000 + 17 * at}\n" for at in range(count))


BUILT = {
    "250 books in a 1 MB file, 100 sets": books(250)
    + "print: {sets: 100}\n"
    + "# note\n" * 150_000,
    "500 books, 59 sets": books(500) + "print: {sets: 59}\n",
    "15 books, 200 sets, every extra": "extends: grade-2\nprint: {sets: 200, extras: all}\n",
}
REFUSED = {
    "501 books": books(501),
    "201 sets": PAIR + "print: {sets: 201}\n",
    "A 3 MB deck file": PAIR + "#" * 3_000_000,
    "Aliases that expand to 9¹² values": "k0: &k0 [1]\n"
    + "".join(f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]\n" for n in range(12)),
    "Lists 100,000 deep": "numbers: " + "[" * 100_000,
    "A deck that extends itself": "extends: deck.yaml\n",
    "A number of 100,000 digits": TUG + f"numbers: [7, {'9' * 100_000}]\n",
    "A logo of 400 million pixels": PAIR + "theme: {logo: huge.png}\n",
    "A spreadsheet with its last cell filled": TUG + "numbers: far.xlsx\n",
    "A spreadsheet that unpacks to 500 MB": TUG + "numbers: packed.xlsx\n",
}


def write_png(path: Path, side: int) -> None:
    """Row by row, since this process's memory would count towards its children's."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    packer = zlib.compressobj(1)
    rows = b"".join(packer.compress(bytes(side + 1)) for _ in range(side)) + packer.flush()
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, b"IDAT" + rows, b"IEND"))))


def write_spreadsheets(folder: Path) -> None:
    book = Workbook()
    book.worksheets[0]["A1"], book.worksheets[0]["XFD1048576"] = 305, 350
    book.save(folder / "far.xlsx")
    Workbook().save(folder / "packed.xlsx")
    with (
        zipfile.ZipFile(folder / "packed.xlsx", "a", zipfile.ZIP_DEFLATED) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(500):
            part.write(b" " * 2**20)


def main(folder: Path) -> int:
    write_png(folder / "huge.png", 20_000)
    write_spreadsheets(folder)
    os.environ.update(TENFOLD_CACHE=str(folder / "cache"), TENFOLD_CONFIG=str(folder / "config"))
    command = [TENFOLD, "build", folder / "deck.yaml", "-o", folder / "kits"]
    peaks = []
    print("| Input | Result | Seconds | MB |\n" + "| --- " * 4 + "|")
    for cases, status, result in ((BUILT, 0, "built"), (REFUSED, 2, "refused")):
        for name, text in cases.items():
            (folder / "deck.yaml").write_text(text)
            timing = process(command, status=status)()
            peaks.append(timing.megabytes)
            print(f"| {name} | {result} | {timing.seconds:.1f} | {peaks[-1]:.0f} |", flush=True)
    return int(max(peaks) > MOST_MEGABYTES)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))

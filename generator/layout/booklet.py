"""Which pages go on which side of a folded booklet's sheets."""

from generator.model.printing import Size

PAGES_PER_SHEET = 4
Side = tuple[int | None, int | None]


def page_size(paper: Size) -> Size:
    """Half of the paper, folded across its long side."""
    return paper[1] / 2, paper[0]


def blank_pages(pages: int) -> int:
    return -pages % PAGES_PER_SHEET


def impose(pages: int) -> list[Side]:
    """The left and right page of each side, front then back. Pages count from 1; None is blank."""
    padded = pages + blank_pages(pages)
    sides = []
    for low in range(1, padded // 2, 2):
        sides += [(padded + 1 - low, low), (low + 1, padded - low)]
    return [
        (left if left <= pages else None, right if right <= pages else None)
        for left, right in sides
    ]

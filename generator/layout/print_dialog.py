"""How much paper a job takes, and what to choose in the print dialog."""

from generator.layout.sheets import SheetPlan
from generator.model.geometry import MM
from generator.model.printing import Backs, Ink


def dialog_settings(plan: SheetPlan, set_count: int | None = None) -> tuple[str, ...]:
    """Short phrases for the build's summary, in the order a print dialog asks for them."""
    printing = plan.printing
    sheets = plan.total_sheets if set_count is None else plan.sheet_count * set_count
    settings = [
        f"{printing.paper.capitalize()} paper, {'landscape' if plan.landscape else 'portrait'}",
        "actual size (100%)",
        "black and white" if printing.ink is Ink.BW else "color",
        _sides(plan, sheets),
    ]
    if printing.two_sided and any(printing.back_offset):
        right, up = (round(length / MM, 2) for length in printing.back_offset)
        settings.append(f"backs already moved by {right:g}mm,{up:g}mm")
    return tuple(settings)


def _sides(plan: SheetPlan, sheets: int) -> str:
    edge = (plan.flip or "").replace("-", " ")
    match plan.printing.backs:
        case Backs.FOLD:
            return "one-sided: fold on the dashed line, glue, then cut"
        case Backs.NONE:
            return "one-sided"
        case Backs.MANUAL:
            fronts, backs = _pages(1, sheets), _pages(sheets + 1, 2 * sheets)
            return f"one-sided: print {fronts}, turn the paper on its {edge}, print {backs}"
    return f"two-sided, flip on {edge}"


def _pages(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"

"""Which values each form can show."""

from dataclasses import dataclass
from decimal import Decimal

from generator.model.faces import Form
from generator.model.values import LARGEST, LOWEST_PLACE, decimal_places


@dataclass(frozen=True)
class Reach:
    lowest: Decimal = Decimal(0)
    highest: Decimal = LARGEST
    decimals: int = -LOWEST_PLACE
    description: str = "numbers from zero to below a trillion, with up to three decimals"


_ANY = Reach()
_REACHES = {
    Form.BLOCKS: Reach(Decimal(0), Decimal(9999), 0, "whole numbers of up to four digits"),
    Form.TEN_FRAMES: Reach(Decimal(0), Decimal(30), 0, "whole numbers up to 30"),
    Form.GRID: Reach(Decimal("0.01"), Decimal(4), 2, "hundredths, from one hundredth up to 4"),
    Form.REGROUPED: Reach(
        Decimal("0.01"), description="whole numbers from 10, and decimals from one hundredth"
    ),
}


def reach_of(form: Form) -> Reach:
    return _REACHES.get(form, _ANY)


def can_show(value: Decimal, form: Form) -> bool:
    reach = reach_of(form)
    if not reach.lowest <= value <= reach.highest or decimal_places(value) > reach.decimals:
        return False
    # Regrouping 7 would take tenths, which a class working with whole numbers has not met.
    return form is not Form.REGROUPED or value >= 10 or value % 1 != 0

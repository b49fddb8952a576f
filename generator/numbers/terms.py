"""A value as counts of places, in the order in which each form lists them."""

from decimal import Decimal
from typing import NamedTuple

from generator.model.faces import Form
from generator.model.values import digits_by_place


class Term(NamedTuple):
    amount: int
    place: int


def terms_of(value: Decimal, form: Form) -> list[Term]:
    """Places that hold nothing are left out, but zero itself is `0 ones`."""
    terms = [Term(digit, place) for place, digit in digits_by_place(value).items() if digit]
    terms = terms or [Term(0, 0)]
    if form is Form.EXPANDED and len(terms) == 1:
        # `20 + 0` and `0 + 7`: a lone term would only repeat the book's standard card.
        return [*terms, Term(0, 0)] if value >= 10 else [Term(0, 0), *terms]
    if form is Form.SCRAMBLED and len(terms) > 1:
        # The turn follows the digits, so that the highest place is not always last.
        turn = 1 + sum(term.amount for term in terms) % (len(terms) - 1)
        return terms[turn:] + terms[:turn]
    if form is Form.REGROUPED:
        return _regrouped(terms)
    return terms


def _regrouped(terms: list[Term]) -> list[Term]:
    """Trades one of the highest place for ten of the next, so that the first count misleads."""
    amounts = {term.place: term.amount for term in terms}
    top = terms[0].place
    amounts[top] -= 1
    amounts[top - 1] = amounts.get(top - 1, 0) + 10
    return [Term(amounts[place], place) for place in sorted(amounts)[::-1] if amounts[place]]

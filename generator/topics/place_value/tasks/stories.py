"""Story problems about places: comparing look-alikes, and 10, 100 or 0.1 more or fewer."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from generator.forms.places import place_value
from generator.teaching.stories import Story, comparing_stories, stories_about
from generator.topics.place_value.tasks.number_questions import step_places

_HIGHEST_PLACES = 3  # nobody would speak of ten more than a million
_MOST_TO_DRAW = 10  # kindergarten draws its story
_COUNTED_UP_TO = 30  # in such a range children step by one, and not by a place


def stories(values: Sequence[Fraction], grade: int) -> list[Story]:
    """Returns the stories that suit these rising values. No answer is beyond the highest."""
    # Kindergarten cannot yet write the name that answers a comparison.
    found = comparing_stories(pairwise(values)) if grade else []
    is_counting = values[-1] <= _COUNTED_UP_TO and not any(value % 1 for value in values)
    few_to_draw = [value for value in values if 1 < value < _MOST_TO_DRAW]
    for value in few_to_draw if few_to_draw and not grade else values:
        places = [0] if is_counting or not grade else step_places(value, grade)
        for place in places[-_HIGHEST_PLACES:]:
            step = place_value(place)
            if grade:  # "fewer than" is beyond kindergarten
                found += stories_about("fewer", value, step)
            if value + step <= values[-1]:
                found += stories_about("more", value, step)
    return found

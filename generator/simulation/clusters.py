"""Groups of look-alike numbers, which a shortened deck keeps together."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from operator import add

from generator.model.values import plain

_TEEN = re.compile(r"1([3-9])(?=(?:\d{3})*$)")


def look_alike_clusters(
    values: Sequence[Decimal], largest: int | None = None
) -> list[list[Decimal]]:
    """Numbers joined by any chain of likenesses, largest cluster first.

    A cluster of more than `largest` numbers comes apart at its weakest likenesses.
    """
    cluster_of = {value: [value] for value in values}
    for first, second in _likenesses(sorted(values)):
        one, other = cluster_of[first], cluster_of[second]
        if one is not other and len(one) + len(other) <= (largest or len(values)):
            one += other
            cluster_of.update(dict.fromkeys(other, one))
    clusters = [sorted(cluster) for value, cluster in cluster_of.items() if value == cluster[0]]
    return sorted(clusters, key=lambda cluster: (-len(cluster), cluster))


def keep_clusters(values: Sequence[Decimal], most: int) -> set[Decimal]:
    """As many numbers as possible up to `most`. Only a cluster larger than that is ever split.

    The best choice has the most numbers with a look-alike, then the most from unsplit clusters,
    then the most pairs of look-alikes.
    """
    best: dict[int, tuple[tuple[int, ...], list[Decimal]]] = {0: ((0, 0, 0), [])}  # by count
    for cluster in look_alike_clusters(values):
        whole = len(cluster) <= most
        for piece in [cluster] if whole else look_alike_clusters(cluster, most):
            size = len(piece)
            worth = (size if size > 1 else 0, size if whole else 0, size * (size - 1) // 2)
            for count, (earlier, kept) in list(best.items()):
                total, score = count + size, tuple(map(add, earlier, worth))
                if total <= most and (total not in best or score > best[total][0]):
                    best[total] = (score, kept + piece)
    return set(best[max(best)][1])


def _likenesses(ordered: Sequence[Decimal]) -> Iterator[tuple[Decimal, Decimal]]:
    """Neighbours that look alike, the strongest kind of likeness first."""
    for looks in zip(*map(_looks, ordered), strict=True):
        alike = defaultdict(list)
        for look, value in zip(looks, ordered, strict=True):
            alike[look].append(value)
        for group in alike.values():
            yield from pairwise(group)


def _looks(value: Decimal) -> tuple[object, ...]:
    """Two numbers look alike if any one of these is equal."""
    whole, _, fraction = plain(value).partition(".")
    figures = (whole + fraction).replace("0", "")
    return (
        figures,  # zeros moved, added or dropped: 35, 305, 3.5
        "".join(sorted(figures)),  # digits reordered: 47, 74
        (_TEEN.sub(r"\g<1>0", whole), fraction),  # teens and tens: 215, 250
        (len(whole), whole[0]),  # the same length and first digit: 315, 372
    )

"""Groups of look-alike numbers, which a shortened deck keeps together."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations

from generator.model.values import plain


def look_alike_clusters(
    values: Sequence[Decimal], largest: int | None = None
) -> list[list[Decimal]]:
    """Numbers joined by any chain of likenesses, largest cluster first.

    A cluster of more than `largest` numbers comes apart at its weakest likenesses.
    """
    ordered = sorted(values)
    cluster_of = {value: [value] for value in ordered}
    looks = {value: _looks(value) for value in ordered}
    # One kind of likeness at a time, strongest first, and near neighbours before far ones.
    pairs = sorted(combinations(range(len(ordered)), 2), key=lambda pair: pair[1] - pair[0])
    for kind in zip(*looks.values(), strict=True):
        for first, second in pairs:
            if kind[first] != kind[second]:
                continue
            one, other = cluster_of[ordered[first]], cluster_of[ordered[second]]
            if one is not other and len(one) + len(other) <= (largest or len(ordered)):
                one += other
                cluster_of.update(dict.fromkeys(other, one))
    clusters = {min(cluster): sorted(cluster) for cluster in cluster_of.values()}
    return sorted(clusters.values(), key=lambda cluster: (-len(cluster), cluster))


def keep_clusters(values: Sequence[Decimal], most: int) -> set[Decimal]:
    """As many numbers as possible up to `most`, in whole clusters, large clusters for choice."""
    best: dict[int, tuple[int, list[Decimal]]] = {0: (0, [])}  # count: look-alike pairs, numbers
    for cluster in look_alike_clusters(values, most):
        pairs = len(cluster) * (len(cluster) - 1) // 2
        for count, (earlier_pairs, kept) in list(best.items()):
            total = count + len(cluster)
            if total <= most and (total not in best or earlier_pairs + pairs > best[total][0]):
                best[total] = (earlier_pairs + pairs, kept + cluster)
    return set(best[max(best)][1])


def _looks(value: Decimal) -> tuple[object, ...]:
    """Two numbers look alike if any one of these is equal."""
    whole, _, fraction = plain(value).partition(".")
    figures = (whole + fraction).replace("0", "")
    return (
        figures,  # zeros moved, added or dropped: 35, 305, 3.5
        sorted(figures),  # digits reordered: 47, 74
        (len(whole), whole[0]),  # the same length and first digit: 315, 350
    )

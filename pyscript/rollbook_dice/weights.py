"""How many ways a dice expression has to make each outcome."""

from collections import Counter
from functools import lru_cache
from math import comb

from rollbook_dice import limits
from rollbook_dice.errors import RollError
from rollbook_dice.notation import Expression, Pool


class _Budget:
    """Each piece of work is paid for before it starts, so that a refusal is quick."""

    def __init__(self, expression: Expression) -> None:
        self.left = limits.ODDS_WORK
        self.text = expression.text

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise RollError(f'"{self.text}" has too many outcomes for exact odds; use fewer dice or sides')


@lru_cache(maxsize=256)
def total_weights(expression: Expression) -> dict[int, int]:
    """Total to number of ways, lowest total first. The result is shared: do not change it."""
    if not expression.has_total:
        raise RollError(f'"{expression.text}" has faces with no numbers, so it has no total')
    budget = _Budget(expression)
    totals = {expression.constant: 1}
    for pool in expression.pools:
        faces = Counter(face.value or 0 for face in pool.die.faces)
        parts = [faces] * pool.size if pool.keep == pool.size else [_kept_weights(pool, faces, budget)]
        for part in parts:
            budget.spend(len(totals) * len(part))
            summed: dict[int, int] = {}
            for value, ways in part.items():
                step = value * pool.factor
                for total, before in totals.items():
                    summed[total + step] = summed.get(total + step, 0) + ways * before
            totals = summed
    return dict(sorted(totals.items()))


def _kept_weights(pool: Pool, faces: Counter[int], budget: _Budget) -> Counter[int]:
    """Deal the dice out face by face, best first: the first `keep` to be dealt are the ones kept."""
    states = Counter({(0, 0): 1})
    for value in sorted(faces, reverse=not pool.lowest):
        budget.spend(3 * len(states) * pool.size)
        after: Counter[tuple[int, int]] = Counter()
        for (dealt, total), ways in states.items():
            for showing in range(pool.size - dealt + 1):
                kept = min(showing, max(pool.keep - dealt, 0))
                more = comb(pool.size - dealt, showing) * faces[value] ** showing
                after[dealt + showing, total + kept * value] += ways * more
        states = after
    return Counter({total: ways for (dealt, total), ways in states.items() if dealt == pool.size})


def face_weights(expression: Expression) -> dict[tuple[str, ...], int]:
    """Each set of faces that can show, in the dice's own order of faces, to its number of ways."""
    budget = _Budget(expression)
    labels = list(dict.fromkeys(str(face.label) for pool in expression.pools for face in pool.die.faces))
    hands: Counter[tuple[int, ...]] = Counter({(): 1})
    for pool in expression.pools:
        faces = Counter(labels.index(str(face.label)) for face in pool.die.faces)
        for _ in range(pool.size):
            budget.spend(10 * len(hands) * len(faces))
            after: Counter[tuple[int, ...]] = Counter()
            for hand, before in hands.items():
                for face, ways in faces.items():
                    after[tuple(sorted((*hand, face)))] += before * ways
            hands = after
    return {tuple(labels[face] for face in hand): ways for hand, ways in sorted(hands.items())}

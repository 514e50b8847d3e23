"""Exact odds, from following every face of every throw in an attack."""

from collections import Counter
from fractions import Fraction
from math import lcm

from rollbook_dice.attack import limits
from rollbook_dice.attack.steps import Condition, Task, begin, ways_to_throw
from rollbook_dice.errors import RollError
from rollbook_dice.rulebook import Ruleset

_Position = tuple[tuple[Task, ...], Condition]
"""What is left to do, and the state of the target."""

_Branch = tuple[tuple[Task, ...], Condition, tuple[str, ...]]
_Edge = tuple[int, int, tuple[str, ...]]
"""The ways to take it, the node that it leads to, and its events."""


class Chances:
    """Different throws often reach the same position, so positions form a graph and each is visited once."""

    def __init__(self, rules: Ruleset, opening: Task, start: Condition) -> None:
        self._rules = rules
        self._throws: dict[str, dict[object, int]] = {"": {None: 1}}
        self._branches: dict[tuple[Task, Condition], Counter[_Branch]] = {}
        # Nodes are numbered so that every edge leads to a lower number. The attack starts at the last.
        self._edges: list[list[_Edge]] = []
        self._sides: list[int] = []
        self._ends: dict[int, Condition] = {}
        self._whole = self._explore(((opening,), start))
        weights = self._spread()
        self.endings = {target: Fraction(weights[node], self._whole) for node, target in self._ends.items()}
        counts: Counter[str] = Counter()
        for node, edges in enumerate(self._edges):
            for ways, _, events in edges:
                for event in events:
                    counts[event] += weights[node] // self._sides[node] * ways
        self.averages = {event: Fraction(count, self._whole) for event, count in counts.items()}

    def of(self, event: str) -> Fraction:
        """The chance that it happens at least once."""
        weights = self._spread(without=event)
        return 1 - Fraction(sum(weights[node] for node in self._ends), self._whole)

    def _spread(self, without: str = "") -> list[int]:
        """Each node's share of the whole. Whole numbers are many times faster than fractions."""
        weights = [0] * (len(self._edges) - 1) + [self._whole]
        for node in reversed(range(len(weights))):
            if share := weights[node] // self._sides[node]:
                for ways, child, events in self._edges[node]:
                    if without not in events:
                        weights[child] += share * ways
        return weights

    def _explore(self, first: _Position) -> int:
        """Build the graph, depth first. Give a whole that every path's dice divide exactly."""
        nodes: dict[_Position, int] = {}
        wholes: list[int] = []
        waiting: list[tuple[_Position, list[tuple[int, _Position, tuple[str, ...]]] | None]] = [(first, None)]
        while waiting:
            position, onward = waiting.pop()
            tasks, target = position
            if onward is None:
                if position in nodes:
                    continue
                if len(nodes) + len(waiting) > limits.POSITIONS:
                    raise RollError("This attack has too many outcomes for exact odds. Use fewer dice or traits.")
                branches = self._branches_of(tasks[0], target).items() if tasks else ()
                rest = tasks[1:]
                onward = [(ways, (then + rest, after), events) for (then, after, events), ways in branches]
                waiting.append((position, onward))
                waiting += [(child, None) for _, child, _ in onward]
                continue
            edges = [(ways, nodes[child], events) for ways, child, events in onward]
            sides = sum([ways for ways, _, _ in edges]) or 1
            if not tasks:
                self._ends[len(nodes)] = target
            nodes[position] = len(nodes)
            self._edges.append(edges)
            self._sides.append(sides)
            wholes.append(sides * lcm(*[wholes[child] for _, child, _ in edges]))
        return wholes[-1]

    def _branches_of(self, task: Task, target: Condition) -> Counter[_Branch]:
        if (branches := self._branches.get((task, target))) is None:
            step = begin(task, target)
            if step.dice not in self._throws:
                self._throws[step.dice] = ways_to_throw(self._rules.dice(step.dice))
            branches = self._branches[task, target] = Counter()
            for shown, ways in self._throws[step.dice].items():
                result = step.read(shown)
                branches[result.then, result.target, result.events] += ways
        return branches

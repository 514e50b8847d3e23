"""Prints results as the lines of a Markdown table, each as soon as it is known."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import TypeVar

from benchmarks.browser import Response

Result = TypeVar("Result")

GROWTH_ALLOWANCE = 1.2


def take_turns(runs: int, contenders: Mapping[str, Callable[[int], Result]]) -> dict[str, list[Result]]:
    """Runs each contender once a round, so that a busy spell slows all alike. Each round starts with another."""
    names = list(contenders)
    results: dict[str, list[Result]] = {name: [] for name in names}
    for run in range(runs):
        first = run % len(names)
        for name in names[first:] + names[:first]:
            results[name].append(contenders[name](run))
    return results


def heading(title: str) -> None:
    print(f"\n## {title}\n")
    _line("Measure", "Rollbook", "Beside", "Its figure", "Ratio", "Floor")
    _line(*["---"] * 6)


def alone(measure: str, samples: Sequence[float], unit: str = "s", *, at_most: float | None = None) -> None:
    _line(measure, _spread(samples, f" {unit}"), "", "", "", _ceiling(samples, unit, at_most))


def responses(measure: str, samples: Sequence[Response], *, at_most: float | None) -> None:
    alone(measure, [sample.milliseconds for sample in samples], "ms", at_most=at_most)
    alone(f"{measure}: worst layout shift", [max(sample.layout_shift for sample in samples)], "CLS")


def beside(
    measure: str,
    ours: Sequence[float],
    peer: str,
    theirs: Sequence[float],
    unit: str = "s",
    *,
    at_least: float | None = None,
    at_most: float | None = None,
) -> None:
    """The ratio is the peer's figure over Rollbook's, round by round: above 1, Rollbook is ahead.

    `at_least` is a floor for the ratio, and `at_most` one for Rollbook's own figure.
    """
    ratios = _ratios(theirs, ours)
    floor = (
        _ceiling(ours, unit, at_most)
        if at_least is None
        else _verdict(f"{at_least:g}x", met=median(ratios) >= at_least)
    )
    _line(measure, _spread(ours, f" {unit}"), peer, _spread(theirs, f" {unit}"), _spread(ratios, "x"), floor)


def growth(measure: str, unit: str, seconds: Mapping[int, Sequence[float]]) -> None:
    """Each size's time over that of the size below."""
    for small, large in pairwise(sorted(seconds)):
        ratios, limit = _ratios(seconds[large], seconds[small]), GROWTH_ALLOWANCE * large / small
        _line(
            f"{measure}, growth to {large:,} {unit}",
            _spread(seconds[large], " s"),
            f"{small:,} {unit}",
            _spread(seconds[small], " s"),
            _spread(ratios, "x"),
            _verdict(f"at most {limit:.3g}x", met=median(ratios) <= limit),
        )


def _ratios(above: Sequence[float], below: Sequence[float]) -> list[float]:
    # The largest sites are run fewer times.
    return [top / bottom for top, bottom in zip(above, below, strict=False)]


def _spread(samples: Sequence[float], unit: str) -> str:
    middle = f"{_number(median(samples))}{unit}"
    return f"{middle} ({_number(min(samples))}–{_number(max(samples))})" if len(samples) > 1 else middle


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _ceiling(samples: Sequence[float], unit: str, limit: float | None) -> str:
    return "" if limit is None else _verdict(f"{limit:g} {unit}", met=median(samples) <= limit)


def _verdict(floor: str, *, met: bool) -> str:
    return f"{floor}: {'met' if met else 'MISSED'}"


def _line(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)

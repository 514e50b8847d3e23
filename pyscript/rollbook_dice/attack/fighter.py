"""The attacker or the target: a fighter type, or typed numbers."""

from collections.abc import Sequence

from rollbook_dice.attack import limits
from rollbook_dice.attack.form import NONE, Option, Section, is_blank
from rollbook_dice.attack.sources import Entry, Sources

_STARTING_NUMBERS = {"WS": "4+", "BS": "4+", "S": "3", "T": "3", "W": "1", "A": "1", "I": "4+", "Cl": "7+", "Wil": "7+"}


class Fighter:
    def __init__(self, sources: Sources, section: Section, role: str, clears: Sequence[str] = ()) -> None:
        self._section = section
        self._role = role
        # A vehicle's crew can shoot, but has no Toughness to be shot at.
        types = [entry for entry in sources.of_kind("fighter") if role != "target" or "T" in _stats(entry)]
        options = [
            Option("", "Pick a fighter, or type below"),
            *(Option(e.id, e.name, _gang(sources, e)) for e in types),
        ]
        typed = [self._field(stat) for stat in _STARTING_NUMBERS]
        chosen = section.choice(role, role.capitalize(), options, clears=[*typed, *clears])
        entry = sources.entry(chosen) if chosen else None
        self._stats = _stats(entry) if entry else _STARTING_NUMBERS
        self.wargear = entry.listed("wargear") if entry else []
        if entry:
            sources.assume("Fighters' skills and special rules are not counted.")

    def stat(self, short: str, label: str, low: int = 1, high: int = limits.STAT) -> int:
        return self._section.number(self._field(short), label, self._stats.get(short, NONE), low, high)

    def _field(self, short: str) -> str:
        return f"{self._role}-{short.lower()}"


def _stats(entry: Entry) -> dict[str, str]:
    profiles = entry.body.get("profiles") or [{}]
    return {label: value for label, value in profiles[0].get("stats", {}).items() if not is_blank(value)}


def _gang(sources: Sources, entry: Entry) -> str:
    gangs = entry.listed("gang")
    return sources.rules.name(gangs[0]) if gangs and sources.rules.has(gangs[0]) else "Other fighters"

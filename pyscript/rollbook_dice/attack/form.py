"""The questions that an attack raises, and the player's answers.

Reading an answer also lists its field, so the page shows just the fields that matter to this attack.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook_dice.attack.sources import number_in
from rollbook_dice.notation import PLAIN_SIGNS
from rollbook_dice.overlays import Body

NONE = "–"


class Option(NamedTuple):
    value: str
    label: str
    group: str = ""


def is_blank(text: str) -> bool:
    """Whether a stat is absent: empty, a dash, or the star that leaves it to a trait."""
    return text.translate(PLAIN_SIGNS).strip() in ("", "-", "*")


class Section:
    """A group of fields. A bad answer marks its field and reads as the lowest allowed, so that the rest still shows."""

    def __init__(self, title: str, answers: Mapping[str, str]) -> None:
        self.title = title
        self.fields: dict[str, Body] = {}
        self._answers = answers

    def _ask(self, kind: str, name: str, label: str, default: str, **more: object) -> str:
        value = str(self._answers.get(name, default))
        self.fields[name] = {"kind": kind, "name": name, "label": label, "value": value, "default": default, **more}
        return value

    def text(self, name: str, label: str, default: str) -> str:
        return self._ask("number", name, label, default, digits_only=False)

    def refuse(self, name: str, wanted: str) -> None:
        self.fields[name]["error"] = f"{self.fields[name]['label']} must be {wanted}."

    def number(self, name: str, label: str, default: int | str, low: int, high: int) -> int:
        typed = self._ask("number", name, label, str(default), digits_only=low >= 0)
        if (number := number_in(typed, low, high)) is not None:
            return number
        self.refuse(name, f"a whole number from {low} to {high}")
        return low

    def optional_number(self, name: str, label: str, default: str, low: int, high: int) -> int | None:
        if is_blank(self._ask("number", name, label, default, digits_only=low >= 0)):
            return None
        return self.number(name, label, default, low, high)

    def flag(self, name: str, label: str, *, default: bool = False) -> bool:
        return self._ask("flag", name, label, str(int(default))) == "1"

    def choice(
        self, name: str, label: str, options: Sequence[Option], default: str | None = None, clears: Sequence[str] = ()
    ) -> str:
        """`clears` names the answers that a new choice makes stale. A lone option is no question."""
        default = options[0].value if default is None else default
        if len(options) == 1:
            return default
        value = self._ask("choice", name, label, default, options=[o._asdict() for o in options], clears=clears)
        if any(option.value == value for option in options):
            return value
        self._drop(name, value, kept=default)
        return default

    def several(self, name: str, label: str, options: Sequence[Option], default: Sequence[str]) -> list[str]:
        value = self._ask("several", name, label, ",".join(default), options=[o._asdict() for o in options])
        known = {option.value for option in options}
        picked = dict.fromkeys(filter(None, value.split(",")))
        kept = [item for item in picked if item in known]
        if unknown := [item for item in picked if item not in known]:
            self._drop(name, unknown[0], kept=",".join(kept))
        return kept

    def _drop(self, name: str, unknown: str, kept: str) -> None:
        """An old or mistyped link still opens, and says what it lost."""
        field = self.fields[name]
        field |= {
            "value": kept,
            "warning": f'{field["label"]}: "{unknown[:40]}" is not a choice here, so it is ignored.',
        }


class Form:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.weapon = Section("Weapon", answers)
        self.attacker = Section("Attacker", answers)
        self.target = Section("Target", answers)
        self.situation = Section("Situation", answers)
        self._sections = (self.weapon, self.attacker, self.target, self.situation)

    @property
    def errors(self) -> list[str]:
        return [field["error"] for part in self._sections for field in part.fields.values() if "error" in field]

    def layout(self) -> list[Body]:
        return [{"title": part.title, "fields": list(part.fields.values())} for part in self._sections if part.fields]

    def is_from_behind(self) -> bool:
        return self.situation.flag("behind", "Attacker is outside the target's vision arc")

    def is_target_prone(self) -> bool:
        return self.situation.flag("prone", "Target is prone")

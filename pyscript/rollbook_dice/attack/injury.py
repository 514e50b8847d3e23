"""The last part of an attack: lost Wounds and Injury dice."""

from rollbook_dice.attack.fighter import Fighter
from rollbook_dice.attack.sources import Entry, Sources, at_least, total
from rollbook_dice.attack.steps import INJURY_ROLL, Condition, Result, Step, Task, describe_rolls, settled
from rollbook_dice.attack.weapon import Blow, Weapon
from rollbook_dice.errors import RollError

_DIE = "injury-die"
_GRADES = ("mild", "serious", "out")


class Injury:
    def __init__(self, sources: Sources, weapon: Weapon, target: Fighter, toughness: int) -> None:
        self._sources = sources
        self._weapon = weapon
        self._target = target
        self._toughness = toughness
        self._rule = sources.entry("damage")
        self._keeps_one = sources.uses_lethality
        self.names = [self._rule.text(f"results.{grade}") for grade in _GRADES]
        self.mild, self.serious, self.out = self.names
        for face in sources.entry(_DIE).faces():
            if face["name"] not in self.names:
                raise RollError(f'{self._rule.name} does not say what the result "{face["name"]}" does')
        self._flesh_wound = None if self._keeps_one else sources.entry("flesh-wound")
        ranges = {trait.text("out_of_action_at") for trait in weapon.having("out_of_action_at")}
        self._is_always_out = bool(ranges & {"any range", f"{weapon.band} range"})
        self._upgrader = next(iter(weapon.having("flesh_wounds_upgraded")), None)
        self._nerve = sources.entry("nerve") if weapon.having("nerve_modifier") else None
        self._cool = target.stat("Cl", "Cool") if self._nerve else 0
        self._state_assumptions()

    def _state_assumptions(self) -> None:
        assume = self._sources.assume
        if self._keeps_one:
            assume("The attacker keeps the worst Injury die. Over several hits, the worst result stands.")
        for trait in [] if self._nerve else self._weapon.having("straight_to_injury"):
            assume(f"[[{trait.id}]] rolls one Injury die, however many Wounds the target has, and removes none.")
        if self._upgrader:
            assume(f"[[{self._upgrader.id}]] is rolled once in each Injury roll, and upgrades to a {self.serious}.")

    def damage(self, target: Condition, blow: Blow) -> Step:
        if effect := self._weapon.says("effect_in_place_of_damage"):
            return settled("Damage", Result(effect, target, events=(effect,)))
        if self._weapon.is_on("straight_to_injury"):
            lost, dice = 0, 1
        elif self._keeps_one:
            lost = min(self._rule.number("wounds_per_hit"), target.wounds)
            dice = blow.damage if lost == target.wounds else 0
        else:
            lost = min(blow.damage, target.wounds)
            spare = blow.damage - max(target.wounds, 1)
            dice = self._rule.number("dice_for_last_wound") + spare * self._rule.number("dice_per_spare_damage")
            dice = dice if spare >= 0 else 0
        text = f"{_count(lost, 'Wound', 'Wounds')} lost" if lost or not dice else "No Wounds lost"
        target = target._replace(wounds=target.wounds - lost)
        if not dice:
            return settled("Damage", Result(text, target))
        if self._nerve:
            return settled("Damage", Result(text, target, ((self._nerve_test, self._nerve),)))
        upgrades = self._upgrader.number("flesh_wounds_upgraded") if self._upgrader else 0
        task = (self._keep_worst, dice, self.mild) if self._keeps_one else (self._injury_die, dice, upgrades, False)
        text += f"; {_count(dice, 'Injury die', 'Injury dice')}"
        if self._is_always_out:
            outs = (self.out,) * (1 if self._keeps_one else dice)
            return settled(
                "Damage", Result(f"{text}: {self.out}", self.suffer(target, self.out), (), (INJURY_ROLL, *outs))
            )
        return settled("Damage", Result(text, target, (task,), (INJURY_ROLL,)))

    def _injury_die(self, target: Condition, left: int, upgrades: int, has_passed: bool) -> Step:
        def read(face: str) -> Result:
            if face != self.mild or not upgrades:
                return self._apply(target, face, self._further_dice(left, upgrades, has_passed))
            if has_passed:
                return self._apply(target, self.serious, self._further_dice(left, upgrades - 1, True))
            return Result(face, target, ((self._upgrade, self._upgrader, left, upgrades),))

        return Step("Injury roll", _DIE, "", read)

    def _further_dice(self, left: int, upgrades: int, has_passed: bool) -> tuple[Task, ...]:
        return ((self._injury_die, left - 1, upgrades, has_passed),) if left > 1 else ()

    def _upgrade(self, target: Condition, trait: Entry, left: int, upgrades: int) -> Step:
        passing = at_least(self._toughness) | trait.rolls("always_on")

        def read(roll: int) -> Result:
            if roll in passing:
                return self._apply(target, self.serious, self._further_dice(left, upgrades - 1, True))
            return self._apply(target, self.mild, self._further_dice(left, 0, False))

        return Step(trait.name, "D6", describe_rolls(passing), read)

    def _keep_worst(self, target: Condition, left: int, worst: str) -> Step:
        def read(face: str) -> Result:
            kept = max(face, worst, key=self.names.index)
            if left > 1:
                return Result(face, target, ((self._keep_worst, left - 1, kept),))
            return Result(f"The attacker keeps {kept}", self.suffer(target, kept), events=(kept,))

        return Step("Injury roll", _DIE, "", read)

    def _nerve_test(self, target: Condition, rule: Entry) -> Step:
        needed = self._cool - total(self._weapon.traits, "nerve_modifier")
        failure = self._sources.rules.name(rule.text("condition"))

        def read(roll: int) -> Result:
            return Result("Passed", target) if roll >= needed else Result(failure, target, events=(failure,))

        return Step(rule.name, rule.text("dice"), f"{needed}+", read)

    def _apply(self, target: Condition, result: str, then: tuple[Task, ...]) -> Result:
        is_repeat = result == self.serious and target.is_seriously_injured
        text = f"A further {result} becomes a {self.mild}" if is_repeat else result
        return Result(text, self.suffer(target, result), then, (result,))

    def suffer(self, target: Condition, result: str) -> Condition:
        if result == self.serious and not target.is_seriously_injured and not target.is_out:
            return target._replace(is_seriously_injured=True)
        if result != self.out and not target.is_out:
            if not (rule := self._flesh_wound):
                return target._replace(mild_injuries=1)
            injuries = target.mild_injuries + 1
            if self._toughness - injuries * rule.number("toughness_loss") > rule.number("out_at"):
                return target._replace(mild_injuries=injuries)
        # Lesser injuries no longer matter, and forgetting them leaves the odds far fewer cases.
        return target._replace(is_out=True, is_seriously_injured=False, mild_injuries=0)

    def endings(self) -> list[str]:
        """Every way for the target to end up, mildest first."""
        return ["No damage", "Loses Wounds only", self.mild, "Seriously Injured", self.out]

    def ending(self, start: Condition, end: Condition) -> str:
        reached = (True, end.wounds < start.wounds, end.mild_injuries, end.is_seriously_injured, end.is_out)
        return [name for name, is_so in zip(self.endings(), reached, strict=True) if is_so][-1]


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"

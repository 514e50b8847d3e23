"""What a hit does besides wounding: pinning, conditions, and the traits that roll a die of their own."""

from rollbook_dice.attack.defence import Defence
from rollbook_dice.attack.fighter import Fighter
from rollbook_dice.attack.hit_rolls import HitRolls
from rollbook_dice.attack.injury import Injury
from rollbook_dice.attack.sources import Entry, Sources, at_least
from rollbook_dice.attack.steps import Condition, Result, Step, Task, describe_rolls
from rollbook_dice.attack.weapon import Weapon


class SideEffects:
    """Each hit has the `certain` effects, and makes the `rolled` tests."""

    def __init__(
        self, sources: Sources, weapon: Weapon, target: Fighter, defence: Defence, injury: Injury, rolls: HitRolls
    ) -> None:
        self._injury = injury
        self.certain: tuple[str, ...] = ()
        self.rolled: tuple[Task, ...] = ()
        pins = weapon.says("pins")
        if not sources.uses_lethality and (pins == "always" or (not pins and not rolls.is_target_engaged)):
            self.certain += (sources.rules.name("pinned"),)
        for trait in weapon.traits:
            condition = sources.rules.name(trait.text("condition")) if trait.has("condition") else ""
            if defence.is_immune(trait):
                sources.assume(f"The target is immune to [[{trait.id}]].")
                continue
            if trait.has("test"):
                stat = sources.entry(trait.text("test"))
                self.rolled += ((self._test, stat, target.stat(stat.text("short"), stat.name), condition),)
            elif trait.has("needs"):
                self.rolled += ((self._chance, trait, trait.rolls("needs"), condition or f"{trait.name} takes hold"),)
            elif trait.has("dragged"):
                self.rolled += ((self._chance, trait, at_least(target.stat("S", "Strength")), "Dragged"),)
            elif condition:
                self.certain += (condition,)
            else:
                continue
            sources.assume(f"[[{trait.id}]] applies to each hit, whether or not it wounds.")

    def _test(self, target: Condition, stat: Entry, needed: int, failure: str) -> Step:
        def read(roll: int) -> Result:
            return Result("Passed", target) if roll >= needed else Result(failure, target, events=(failure,))

        return Step(f"{stat.name} test", stat.text("dice"), f"{needed}+", read)

    def _chance(self, target: Condition, trait: Entry, passing: frozenset[int], effect: str) -> Step:
        after = target
        for _ in range(trait.number("flesh_wounds", 0)):
            after = self._injury.suffer(after, self._injury.mild)

        def read(roll: int) -> Result:
            return Result(effect, after, events=(effect,)) if roll in passing else Result("No effect", target)

        return Step(trait.name, "D6", describe_rolls(passing), read)

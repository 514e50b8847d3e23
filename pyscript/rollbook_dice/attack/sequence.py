"""An attack from its hit rolls to the target's saves. These are the only rules: odds and play both follow them."""

from typing import NamedTuple

from rollbook_dice.attack import limits
from rollbook_dice.attack.defence import TYPED_OVER, Defence, Save
from rollbook_dice.attack.fighter import Fighter
from rollbook_dice.attack.form import Form
from rollbook_dice.attack.hit_rolls import HitRolls
from rollbook_dice.attack.injury import Injury
from rollbook_dice.attack.side_effects import SideEffects
from rollbook_dice.attack.sources import D6, Entry, Sources, at_least, having, total
from rollbook_dice.attack.steps import HIT, UNSAVED, WOUND, Condition, Result, Step, Task, describe_rolls, settled
from rollbook_dice.attack.weapon import Blow, Weapon
from rollbook_dice.errors import RollError
from rollbook_dice.rulebook import Ruleset

_MISS = 0
_AUTOMATIC = 1
"""Stands for the hit roll that a template does not make."""
_FIREPOWER_DIE = "firepower-die"
AMMO_SYMBOL = "Ammo symbol rolled"


class _Strike(NamedTuple):
    """What a hit roll lands."""

    blow: Blow
    effects: tuple[str, ...]


class Attack:
    def __init__(self, rules: Ruleset, form: Form) -> None:
        self.sources = sources = Sources(rules)
        self.form = form
        attacker = Fighter(sources, form.attacker, "attacker")
        self.weapon = weapon = Weapon(sources, form, attacker)
        self._target = target = Fighter(sources, form.target, "target", clears=TYPED_OVER)
        self._toughness = target.stat("T", "Toughness")
        wounds = target.stat("W", "Wounds left", low=0)
        self._defence = Defence(sources, form, target, weapon)
        self._rolls = HitRolls(sources, form, attacker, weapon, self._defence.cover)
        self.injury = Injury(sources, weapon, target, self._toughness)
        self._side_effects = SideEffects(sources, weapon, target, self._defence, self.injury, self._rolls)
        self._wounding = self._wounding_rolls(bonus=0)
        self._strikes = {roll: self._strike(roll) for roll in sorted(self._rolls.hitting or {_AUTOMATIC})}
        self._unstable = weapon.having("mishap_on")
        self._firepower_die = weapon.says("hits_from") or (_FIREPOWER_DIE if self._unstable else "")
        self._firepower = sources.entry(self._firepower_die).faces() if self._firepower_die else []
        self.start = Condition(wounds, saves_made=self._defence.saves_made)
        self.opening: Task = (
            (self._template,) if self._rolls.is_automatic else self._next_hit_roll(self._rolls.dice, (), True)
        )
        self._state_assumptions()

    def _state_assumptions(self) -> None:
        weapon, assume = self.weapon, self.sources.assume
        may_repeat = self._rolls.dice > 1 or weapon.firepower_dice or weapon.having("wound_rolls")
        if self._rolls.is_automatic and (weapon.having("on_hit_roll") or weapon.having("damage_if_blocked")):
            assume("With no hit roll, the traits that look at one do nothing.")
        if self._firepower_die:
            assume("Firepower dice are rolled even on a miss. Every hit lands on this target; ammunition never fails.")
        if self._unstable and not weapon.firepower_dice:
            assume(f"An [[{self._unstable[0].id}]] weapon rolls one Firepower die with each shot.")
        if weapon.firepower_dice and len(set(self._strikes.values())) > 1:
            assume("What a hit roll triggers applies to every hit that it scores.")
        if (may_repeat or weapon.having("flesh_wounds")) and not self.sources.uses_lethality:
            assume("Every wound roll uses the Toughness that the target started with.")
        if (may_repeat or not self.start.wounds) and not self.sources.uses_lethality:
            assume("Once the target has no Wounds left, each hit counts as taking their last Wound again.")
        if any("field" in trait.listed("denies") for trait in weapon.traits):
            assume("A trait that allows no save also stops a field save.")

    def needs(self) -> dict[str, str]:
        """What the main rolls need, before any trait is triggered."""
        rolls = self._rolls
        hit = describe_rolls(rolls.hitting)
        if rolls.gate:
            hit = f"{describe_rolls(rolls.gate)}, then {hit}"
        save = self._defence.best_save(self.weapon.blow, self.start.saves_made, has_field=True)
        return {
            HIT: "automatic" if rolls.is_automatic else f"{hit} on {rolls.dice} dice" if rolls.dice > 1 else hit,
            WOUND: describe_rolls(self._wounding),
            UNSAVED: f"{save.name.lower()} save {describe_rolls(save.passing)}" if save else "no save",
        }

    def _strike(self, roll: int) -> _Strike:
        if self._rolls.is_automatic:
            return _Strike(self.weapon.blow, ())
        traits = self.weapon.triggered("on_hit_roll", roll)
        blow = self.weapon.blow.under(traits)
        effects = [trait.text("effect") for trait in having(traits, "effect")]
        for trait in self.weapon.having("damage_if_blocked"):
            self.sources.assume(f"[[{trait.id}]] looks at the hit die as rolled, with no modifiers.")
            is_blocked = self.form.situation.flag("blocked", "Something would block a push")
            if roll >= self._target.stat("S", "Strength"):
                effects.append(trait.name)
                blow = blow._replace(damage=blow.damage + is_blocked * trait.number("damage_if_blocked"))
        return _Strike(blow, tuple(effects))

    def _template(self, target: Condition) -> Step:
        return settled("To hit", Result("Automatic hit", target, self._landing((_AUTOMATIC,))))

    def _next_hit_roll(self, left: int, rolled: tuple[int, ...], may_reroll: bool) -> Task:
        return (self._improbable_shot if self._rolls.gate else self._hit_roll, left, rolled, may_reroll)

    def _improbable_shot(self, target: Condition, left: int, rolled: tuple[int, ...], may_reroll: bool) -> Step:
        def read(roll: int) -> Result:
            if roll in self._rolls.gate:
                return Result("Roll to hit, with no modifiers", target, ((self._hit_roll, left, rolled, may_reroll),))
            return Result("Miss", target, self._after_hit_roll(left, (*rolled, _MISS), may_reroll))

        return Step("Improbable shot", "D6", describe_rolls(self._rolls.gate), read)

    def _hit_roll(self, target: Condition, left: int, rolled: tuple[int, ...], may_reroll: bool) -> Step:
        def read(roll: int) -> Result:
            if roll not in self._rolls.hitting:
                return Result("Miss", target, self._after_hit_roll(left, (*rolled, _MISS), may_reroll))
            # Faces that land the same strike are kept as one, which leaves the odds far fewer cases.
            alike = next(face for face, strike in self._strikes.items() if strike == self._strikes[roll])
            text = _naming("Hit", self.weapon.triggered("on_hit_roll", roll))
            return Result(text, target, self._after_hit_roll(left, (*rolled, alike), may_reroll))

        return Step("To hit" if may_reroll else "Re-roll to hit", "D6", describe_rolls(self._rolls.hitting), read)

    def _after_hit_roll(self, left: int, rolled: tuple[int, ...], may_reroll: bool) -> tuple[Task, ...]:
        rolled = tuple(sorted(rolled))
        if left > 1:
            return (self._next_hit_roll(left - 1, rolled, may_reroll),)
        misses = rolled.count(_MISS)
        retried, parried = min(self._rolls.rerolls, misses), min(self._rolls.parries, len(rolled) - misses)
        if may_reroll and retried + parried:
            return ((self._rerolls, retried, parried, rolled[retried : len(rolled) - parried]),)
        return self._landing(rolled)

    def _rerolls(self, target: Condition, retried: int, parried: int, kept: tuple[int, ...]) -> Step:
        counts = {"Misses re-rolled": retried, "Hits parried": parried}
        text = "; ".join(f"{name}: {count}" for name, count in counts.items() if count)
        return settled("Re-rolls", Result(text, target, (self._next_hit_roll(retried + parried, kept, False),)))

    def _landing(self, rolled: tuple[int, ...]) -> tuple[Task, ...]:
        if self._firepower_die:
            return tuple((self._firepower_roll, roll, self.weapon.firepower_dice or 1, 0, False) for roll in rolled)
        return tuple((self._hit, roll) for roll in rolled if roll != _MISS)

    def _firepower_roll(self, target: Condition, roll: int, left: int, hits: int, has_symbol: bool) -> Step:
        def read(name: str) -> Result:
            face = next(face for face in self._firepower if face["name"] == name)
            shows_symbol = Entry(face).is_on("ammo")
            events = (AMMO_SYMBOL,) if shows_symbol else ()
            scored = 0 if roll == _MISS else hits + int(face.get("value") or 0) if self.weapon.firepower_dice else 1
            is_at_risk = bool(self._unstable) and (has_symbol or shows_symbol)
            if left > 1:
                return Result("", target, ((self._firepower_roll, roll, left - 1, scored, is_at_risk),), events)
            mishaps = [(self._mishap, trait) for trait in self._unstable if is_at_risk]
            text = "The shot missed" if roll == _MISS else f"Hits scored: {scored}"
            return Result(text, target, (*mishaps, *[(self._hit, roll)] * scored), events)

        return Step("Firepower", self._firepower_die, "", read)

    def _mishap(self, target: Condition, trait: Entry) -> Step:
        failing, mishap = trait.rolls("mishap_on"), f"Attacker goes {self.injury.out}"

        def read(roll: int) -> Result:
            return Result(mishap, target, events=(mishap,)) if roll in failing else Result("Safe", target)

        return Step(trait.name, "D6", describe_rolls(D6 - failing), read)

    def _hit(self, target: Condition, roll: int) -> Step:
        blow, effects = self._strikes[roll]
        if bonus := total(self.weapon.traits, "bonus_after_first_hit"):
            blow = blow._replace(wound_bonus=bonus * target.was_hit)
            target = target._replace(was_hit=True)
        wounding: list[Task] = []
        if self._wounding:
            scatter = self.weapon.having("wound_rolls")
            wounding.append((self._wound_count, scatter[0], blow) if scatter else (self._wound_roll, blow))
        effects += self._side_effects.certain
        return settled(
            "Hit", Result(", ".join(effects), target, (*self._side_effects.rolled, *wounding), (HIT, *effects))
        )

    def _wound_count(self, target: Condition, trait: Entry, blow: Blow) -> Step:
        def read(count: int) -> Result:
            if count > limits.STAT:
                raise RollError(f"{trait.name} may give {limits.STAT} wound rolls at most")
            return Result(f"Wound rolls: {count}", target, ((self._wound_roll, blow),) * count)

        return Step(trait.name, trait.text("wound_rolls"), "", read)

    def _wounding_rolls(self, bonus: int) -> frozenset[int]:
        for trait in self.weapon.having("wounds_by"):
            if trait.text("wounds_by") == "beating Strength":
                self.sources.assume(
                    f"[[{trait.id}]] replaces the wound roll: a target that fails to resist is wounded."
                )
                return at_least(self._target.stat("S", "Strength") + 1) | trait.rolls("always_on")
            toughness = self._toughness
            suits = having(self._defence.gear, "respirator_toughness") if trait.is_on("filtered_by_respirator") else []
            if suits and self.form.target.flag("respirator", "Has a respirator"):
                toughness += total(suits, "respirator_toughness")
            return at_least(toughness - bonus) | trait.rolls("always_on")
        if (strength := self.weapon.strength) is None:
            return frozenset()
        return at_least(self.sources.entry("to-wound").number(f"needs.{_comparison(strength, self._toughness)}.roll"))

    def _wound_roll(self, target: Condition, blow: Blow) -> Step:
        if blow.wounds_automatically:
            return settled("To wound", Result("Automatic wound", target, ((self._save, blow),), (WOUND,)))
        wounding = self._wounding_rolls(blow.wound_bonus) if blow.wound_bonus else self._wounding

        def read(roll: int) -> Result:
            if roll not in wounding:
                return Result("No wound", target)
            traits = self.weapon.triggered("on_wound_roll", roll)
            text = _naming("Wound", traits)
            return Result(text, target, ((self._save, blow.under(traits)._replace(wound_bonus=0)),), (WOUND,))

        return Step("To wound", "D6", describe_rolls(wounding), read)

    def _save(self, target: Condition, blow: Blow) -> Step:
        damage = ((self.injury.damage, Blow(0, blow.damage)),)
        save = self._defence.best_save(blow, target.saves_made, target.has_field)
        if save is None:
            return settled("Save", Result("None is possible", target, damage, (UNSAVED,)))
        after = target._replace(saves_made=target.saves_made + save.wears_down)

        def read(roll: int) -> Result:
            if roll not in save.passing:
                return Result("Failed", after, damage, (UNSAVED,))
            return Result("Saved", after, ((self._burnout, save),) if save.burns_out_on else ())

        return Step(f"{save.name} save", save.dice, describe_rolls(save.passing), read)

    def _burnout(self, target: Condition, save: Save) -> Step:
        def read(roll: int) -> Result:
            if roll in save.burns_out_on:
                return Result("It burns out", target._replace(has_field=False), events=("Field burns out",))
            return Result("It holds", target)

        return Step("Field burnout", "D6", describe_rolls(D6 - save.burns_out_on), read)


def _naming(result: str, triggered: list[Entry]) -> str:
    return f"{result}, with {' and '.join(trait.name for trait in triggered)}" if triggered else result


def _comparison(strength: int, toughness: int) -> str:
    if strength >= 2 * toughness:
        return "double"
    if 2 * strength <= toughness:
        return "half"
    return "higher" if strength > toughness else "equal" if strength == toughness else "lower"

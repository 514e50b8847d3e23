"""How many dice are rolled to hit, and which faces hit."""

from rollbook_dice.attack import limits
from rollbook_dice.attack.fighter import Fighter
from rollbook_dice.attack.form import Form
from rollbook_dice.attack.sources import Entry, Sources, at_least, total
from rollbook_dice.attack.weapon import Weapon


class HitRolls:
    """With `gate`, a shot is improbable: a first die must show one of those faces before the hit roll is made."""

    def __init__(self, sources: Sources, form: Form, attacker: Fighter, weapon: Weapon, cover: str) -> None:
        self._sources = sources
        self._form = form
        self._weapon = weapon
        self.is_automatic = weapon.area == "template"
        self.dice = self._attack_dice(attacker) if weapon.is_melee else 1
        self.parries = self._parries() if weapon.is_melee else 0
        self.rerolls = total(weapon.traits, "hit_rerolls")
        self.is_target_engaged = weapon.is_melee
        self.gate: frozenset[int] = frozenset()
        self.hitting: frozenset[int] = frozenset()
        if self.is_automatic:
            sources.assume("The target is under the [[template]] and is hit with no roll. Nobody else is counted.")
            return
        if weapon.area == "blast":
            sources.assume(
                "A [[blast]] that hits covers the target. One that misses does nothing, wherever it scatters."
            )
        if self.rerolls:
            sources.assume("The weapon's re-roll is still unused, and goes on a miss. That die cannot be parried.")
        rule = sources.entry("close-combat-hit" if weapon.is_melee else "ranged-hit")
        skill = attacker.stat("WS", "Weapon Skill") if weapon.is_melee else attacker.stat("BS", "Ballistic Skill")
        self.hitting = self._faces(rule, skill - self._modifier(rule, cover))
        if not self.hitting and rule.has("improbable_on"):
            self.gate = rule.rolls("improbable_on")
            self.hitting = self._faces(rule, skill)
            sources.assume("In an improbable shot, the second die is the hit roll that traits look at.")
        elif not self.hitting:
            sources.assume("No roll is an automatic hit, so these modifiers leave no way to hit.")

    @staticmethod
    def _faces(rule: Entry, needed: int) -> frozenset[int]:
        return (at_least(needed) | rule.rolls("always_hits")) - rule.rolls("always_misses")

    def _modifier(self, rule: Entry, cover: str) -> int:
        weapon, section = self._weapon, self._form.situation
        modifier = 0
        if not rule.is_on("uses_accuracy"):
            self._sources.gaps.append(f"Our sources lack modifiers for the [[{rule.id}]]. Type any that apply.")
        elif not (weapon.is_melee and weapon.says("close_combat") == "optional"):
            modifier += weapon.accuracy()
        for key in rule.listed("modifiers"):
            if times := self._times_applied(rule, key, cover):
                modifier += times * self._value(rule, key)
        for trait in [] if weapon.is_melee else weapon.having("snap_shot_modifier"):
            if section.flag("snap-shot", f"Snap shot with an {trait.name} weapon ({trait.text('snap_shot_modifier')})"):
                modifier += trait.number("snap_shot_modifier")
        most = limits.MODIFIER
        return modifier + (section.optional_number("modifier", "Other hit modifier", "0", -most, most) or 0)

    def _times_applied(self, rule: Entry, key: str, cover: str) -> int:
        weapon, section, path = self._weapon, self._form.situation, f"modifiers.{key}"
        if not weapon.is_melee and key in self._sources.entry("cover").listed("levels"):
            return key == cover
        only_for = rule.get(f"{path}.only_for")
        if only_for not in (None, weapon.area, f"{weapon.band} range") or key == weapon.says("ignores_modifier"):
            return 0
        label = f"{rule.text(f'{path}.name')} ({self._value(rule, key):+})"
        if rule.is_on(f"{path}.each"):
            return section.optional_number(key, label, "0", 0, limits.MODIFIER) or 0
        applies = section.flag(key, label)
        if applies and key == "engaged":
            self.is_target_engaged = True
        if applies and key == "prone" and cover != "open":
            self._sources.assume("The shot is allowed, although a prone fighter in [[cover]] cannot be targeted.")
        return applies

    def _value(self, rule: Entry, key: str) -> int:
        """Some modifiers also stand in an entry of their own. A house rule on either counts."""
        twin, _, path = str(rule.get(f"modifiers.{key}.same_as") or "").partition(".")
        if twin:
            official = Entry(self._sources.rules.book.under(self._sources.rules.edition, ()).entry(twin))
            if Entry(self._sources.rules.entry(twin)).get(path) != official.get(path):
                return self._sources.entry(twin).number(path)
        return rule.number(f"modifiers.{key}.value")

    def _attack_dice(self, attacker: Fighter) -> int:
        weapon, section = self._weapon, self._form.attacker
        for trait in weapon.having("most_attacks"):
            if weapon.says("close_combat") == "optional":
                self._sources.assume(f"Only the [[{trait.id}]]'s own attack is counted. It keeps its other traits.")
                return trait.number("most_attacks")
        rule = self._sources.entry("attack-dice")
        dice = attacker.stat("A", "Attacks", high=limits.ATTACKS)
        if section.flag("charging", "Charging"):
            for trait in weapon.having("charge_multiplier"):
                dice *= trait.number("charge_multiplier")
                self._sources.assume(f"[[{trait.id}]] multiplies the Attacks characteristic, before any bonus dice.")
            dice += rule.number("charging")
        is_one_handed = all(trait.number("hands", 1) == 1 for trait in weapon.listed_traits)
        if weapon.is_on("counts_as_two") or (is_one_handed and section.flag("two-weapons", "Two of this weapon")):
            dice += rule.number("two_weapons")
        return dice + total(weapon.traits, "extra_attacks")

    def _parries(self) -> int:
        restrictions = {trait.text("parried_by"): trait for trait in self._weapon.having("parried_by")}
        if "nothing" in restrictions:
            return 0
        rule = self._sources.entry("parry-trait")
        label = " ".join(["Parrying", *(trait.name for trait in restrictions.values()), "weapons"])
        name = "-".join(["parries", *(trait.id for trait in restrictions.values())])
        most = rule.number("most_parries")
        weapons = self._form.target.optional_number(name, label, "0", 0, most) or 0
        if weapons:
            self._sources.assume("The target [[parry-trait|parries]] the highest hit rolls.")
        return min(weapons * rule.number("parries"), most)

"""The weapon: its stat line, its traits, and what one hit from it carries."""

import re
from typing import NamedTuple

from rollbook_dice.attack import limits
from rollbook_dice.attack.fighter import Fighter
from rollbook_dice.attack.form import NONE, Form, Option, is_blank
from rollbook_dice.attack.sources import Entry, Sources, having, total
from rollbook_dice.names import kebab
from rollbook_dice.notation import PLAIN_SIGNS
from rollbook_dice.overlays import Body

_STARTING_LINE: Body = {"stats": {"Short": "", "Long": "", "Str": "3", "AP": "0", "Dmg": "1"}}
_NAME_ONLY = "No stat line"
_TYPED_OVER = (
    "mode",
    "range",
    "str",
    "ap",
    "dmg",
    "lethality",
    "acc-short",
    "acc-long",
    "traits",
    "firepower",
    "family",
)

# A trait is counted by what its values say, whatever its id. docs/attack-odds.md describes each key.
_NEEDS_DAMAGE_RULES = {
    *("damage_bonus", "damage_if_blocked", "damage_multiplier_vs_psykers", "flesh_wounds", "flesh_wounds_upgraded"),
    *("nerve_modifier", "test"),
}
_COUNTED = _NEEDS_DAMAGE_RULES | {
    *("ap_multiplier", "area", "bonus_after_first_hit", "charge_multiplier", "close_combat", "condition"),
    *("counts_as_two", "denies", "dragged", "effect", "effect_in_place_of_damage", "extra_attacks", "field_save_dice"),
    *("has_reach", "hit_rerolls", "hits_from", "ignores_modifier", "ignores_shields", "mishap_on", "most_attacks"),
    *("out_of_action_at", "parried_by", "pins", "psyker_gains", "snap_shot_modifier", "straight_to_injury"),
    *("strength_from_behind", "strength_when_riding", "wound_rolls", "wounds_automatically", "wounds_by"),
}


class Blow(NamedTuple):
    """One hit, as the dice so far have left it. Under Lethality, `damage` is the number of Injury dice."""

    ap: int
    damage: int
    denies: frozenset[str] = frozenset()
    wounds_automatically: bool = False
    wound_bonus: int = 0

    def under(self, traits: list[Entry]) -> "Blow":
        blow = self
        for trait in traits:
            blow = blow._replace(
                ap=blow.ap * trait.number("ap_multiplier", 1),
                damage=blow.damage + trait.number("damage_bonus", 0),
                denies=blow.denies.union(trait.listed("denies")),
                wounds_automatically=blow.wounds_automatically or trait.is_on("wounds_automatically"),
            )
        return blow


class Weapon:
    def __init__(self, sources: Sources, form: Form, wielder: Fighter) -> None:
        self._sources = sources
        self._form = form
        self.entry, line = self._pick_line()
        self._stats: Body = line.get("stats", {})
        self._brackets = {kebab(name): rest.strip(" )") for name, _, rest in _split(line.get("traits", ()))}
        self.listed_traits = self._pick_traits()
        self.traits = [trait for trait in self.listed_traits if self._counts(trait)]
        self.is_melee = self._pick_mode()
        self.area = "" if self.is_melee else self.says("area")
        self.band = self._pick_band()
        self.strength = self._read_strength(wielder)
        self.blow = self._read_blow()
        self.firepower_dice = self._read_firepower()

    def having(self, path: str) -> list[Entry]:
        return having(self.traits, path)

    def says(self, path: str) -> str:
        """The value of the first trait that has one."""
        return next((trait.text(path) for trait in self.having(path)), "")

    def is_on(self, path: str) -> bool:
        return any(trait.is_on(path) for trait in self.traits)

    def triggered(self, trigger: str, roll: int) -> list[Entry]:
        return [trait for trait in self.traits if roll in trait.rolls(trigger)]

    def accuracy(self) -> int:
        """A close combat weapon with no reach keeps its accuracy in the long column."""
        band = self.band or "long"
        default = self._stats.get(f"Acc {band[0].upper()}", "0")
        most = limits.MODIFIER
        return self._form.weapon.optional_number(f"acc-{band}", "Accuracy", default, -most, most) or 0

    def _pick_line(self) -> tuple[Entry | None, Body]:
        weapons = [Option(entry.id, entry.name, _group(entry)) for entry in self._sources.of_kind("weapon")]
        weapons.sort(key=lambda option: (option.group == _NAME_ONLY, option.group, option.label))
        options = [Option("", "Pick a weapon, or type below"), *weapons]
        if not (chosen := self._form.weapon.choice("weapon", "Weapon", options, clears=("line", *_TYPED_OVER))):
            return None, _STARTING_LINE
        entry = self._sources.entry(chosen)
        if not entry.body.get("profiles"):
            self._sources.gaps.append(f"Our sources have no stat line for [[{entry.id}]]. Type it from your book.")
            return None, {}
        names = [line.get("name") or f"Line {at}" for at, line in enumerate(entry.body["profiles"], 1)]
        options = [Option(kebab(name), name) for name in names]
        picked = self._form.weapon.choice("line", "Stat line", options, clears=_TYPED_OVER)
        return entry, entry.body["profiles"][[option.value for option in options].index(picked)]

    def _pick_traits(self) -> list[Entry]:
        rules = self._sources.rules
        own = [rules.current_id(name) for name in self._brackets]
        names = {name: rules.name(name) for name in own} | {t.id: t.name for t in self._sources.of_kind("trait")}
        options = sorted((Option(*pair) for pair in names.items()), key=lambda option: option.label)
        ids = self._form.weapon.several("traits", "Traits", options, own)
        gained = [name for trait in ids for name in self._sources.entry(trait).listed("psyker_gains")]
        if gained and self._form.attacker.flag("psyker", "Attacker is a psyker"):
            ids += gained
        return [self._sources.entry(trait) for trait in dict.fromkeys(ids)]

    def _counts(self, trait: Entry) -> bool:
        keys = trait.body.get("values", {}).keys()
        return bool(keys & _COUNTED) and not (self._sources.uses_lethality and keys & _NEEDS_DAMAGE_RULES)

    def _pick_mode(self) -> bool:
        uses = {trait.text("close_combat") for trait in self.having("close_combat")}
        if "always" in uses or (self.entry and not uses):
            return bool(uses)
        options = [Option("shoot", "Shooting"), Option("fight", "Close combat")]
        return self._form.weapon.choice("mode", "Used for", options, clears=("range",)) == "fight"

    def _pick_band(self) -> str:
        if self.area == "template" or (self.is_melee and not self.is_on("has_reach")):
            return ""
        options = []
        for column in ("Short", "Long"):
            reach = self._stats.get(column, NONE)
            if not self.entry or column == "Long" or not is_blank(reach):
                label = "Engaged" if reach == "E" else column if is_blank(reach) else f"{column}, {reach}"
                options.append(Option(column.lower(), label))
        return self._form.weapon.choice("range", "Range", options)

    def _read_strength(self, wielder: Fighter) -> int | None:
        typed = self._form.weapon.text("str", "Strength", self._stats.get("Str", NONE))
        if is_blank(typed):
            return None
        plain = typed.translate(PLAIN_SIGNS).replace(" ", "").upper()
        if found := re.fullmatch(r"S([+-][0-9])?", plain):
            strength = max(wielder.stat("S", "Strength") + int(found[1] or 0), 1)
        elif re.fullmatch(r"[0-9]{1,3}", plain) and 1 <= int(plain) <= limits.STAT:
            strength = int(plain)
        else:
            self._form.weapon.refuse("str", f"from 1 to {limits.STAT}, or like S+1, or a dash")
            return None
        if self.having("strength_from_behind") and self._form.is_from_behind():
            strength += total(self.traits, "strength_from_behind")
        if self.having("strength_when_riding") and self._form.attacker.flag("riding", "Mounted charge or ride-by"):
            strength += total(self.traits, "strength_when_riding")
        return strength

    def _read_blow(self) -> Blow:
        section, most = self._form.weapon, limits.MODIFIER
        ap = section.optional_number("ap", "AP", self._stats.get("AP", NONE), -most, most) or 0
        if self._sources.uses_lethality:
            damage = section.number("lethality", "Lethality", self._stats.get("Lethality", 1), 1, limits.DAMAGE)
            if "Lethality" not in self._stats:
                self._sources.gaps.append(
                    "Our sources give no weapon's Lethality. Type it, and check the rest of the line."
                )
        else:
            damage = section.optional_number("dmg", "Damage", self._stats.get("Dmg", NONE), 0, limits.DAMAGE) or 0
        for trait in self.having("damage_multiplier_vs_psykers"):
            if self._form.target.flag("target-psyker", "Target is a psyker"):
                damage *= trait.number("damage_multiplier_vs_psykers")
                self._sources.assume("Damage is multiplied before any bonus is added.")
        constant = [trait for trait in self.traits if not trait.has("on_hit_roll") and not trait.has("on_wound_roll")]
        return Blow(ap, damage).under(constant)

    def _read_firepower(self) -> int:
        """How many dice give the number of hits. With none, a hit is one hit."""
        for trait in self.having("hits_from"):
            default = self._brackets.get(trait.id) or 1
            return self._form.weapon.number("firepower", f"{trait.name} dice", default, 1, limits.FIREPOWER_DICE)
        return 0


def _group(weapon: Entry) -> str:
    return str(weapon.get("type") or "Other") if weapon.body.get("profiles") else _NAME_ONLY


def _split(traits: list[str]) -> list[tuple[str, str, str]]:
    return [trait.partition("(") for trait in traits]

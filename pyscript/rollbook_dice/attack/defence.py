"""The target's cover, armour and fields, and the save that they give against a hit."""

from typing import NamedTuple

from rollbook_dice.attack import limits
from rollbook_dice.attack.fighter import Fighter
from rollbook_dice.attack.form import NONE, Form, Option
from rollbook_dice.attack.sources import Entry, Sources, at_least, having, total
from rollbook_dice.attack.weapon import Blow, Weapon
from rollbook_dice.weights import total_weights

TYPED_OVER = ("armour", "extras", "save", "field-save")
_EXTRAS = ("save_bonus", "save_bonus_vs_reactions", "bonus_by_use", "field_save", "fixed_save")
_NO_SAVE = 7


class Save(NamedTuple):
    name: str
    dice: str
    passing: frozenset[int]
    wears_down: bool = False
    burns_out_on: frozenset[int] = frozenset()


class Defence:
    def __init__(self, sources: Sources, form: Form, target: Fighter, weapon: Weapon) -> None:
        self._sources = sources
        self._form = form
        self._weapon = weapon
        self._rule = sources.entry("saves")
        self.gear = self._pick_gear(target)
        self.cover = self._pick_cover()
        self._suit_save = form.target.optional_number("save", "Armour save", self._listed_save(), 2, _NO_SAVE)
        self._field, self._field_save = self._read_field()
        self._bonus = self._cover_bonus()
        if having(self.gear, "save_bonus_vs_reactions") and weapon.is_melee and self._is_reaction():
            self._bonus += total(self.gear, "save_bonus_vs_reactions")
        self._shield = self._read_shield()
        self._ignores_ap = any(self._is_reflected(item) for item in having(self.gear, "no_ap_from"))
        self._uses = max((len(item.listed("bonus_by_use")) for item in self.gear), default=0)
        self.saves_made = (
            form.target.optional_number("saves-made", "Saves made this battle", "0", 0, limits.STAT) or 0
            if self._uses
            else 0
        )

    def is_immune(self, trait: Entry) -> bool:
        return any(trait.id in item.listed("immune_to") for item in self.gear)

    def best_save(self, blow: Blow, saves_made: int, has_field: bool) -> Save | None:
        """One save is allowed, so the target takes the likeliest. A tie goes to one that cannot burn out."""
        saves = []
        if "armour" not in blow.denies:
            saves += [Save(item.name, "D6", self._passing(item.number("fixed_save"))) for item in self._fixed()]
            if (needed := self._armour_needs(blow, saves_made)) is not None:
                saves.append(Save("Armour", "D6", self._passing(needed), wears_down=saves_made < self._uses))
        if "field" not in blow.denies and has_field and self._field_save:
            count = max(
                (trait.number("field_save_dice") for trait in self._weapon.having("field_save_dice")), default=1
            )
            dice = f"{count}D6 keep lowest" if count > 1 else "D6"
            burns_out_on = self._field.rolls("burns_out_on") if self._field else frozenset()
            saves.append(Save("Field", dice, self._passing(self._field_save), burns_out_on=burns_out_on))
        return max((save for save in saves if save.passing), key=self._likelihood, default=None)

    def _fixed(self) -> list[Entry]:
        return having(self.gear, "fixed_save")

    def _likelihood(self, save: Save) -> float:
        ways = total_weights(self._sources.rules.dice(save.dice))
        return sum(ways[roll] for roll in save.passing) / sum(ways.values())

    def _passing(self, needed: int) -> frozenset[int]:
        return at_least(needed) - self._rule.rolls("always_fails")

    def _armour_needs(self, blow: Blow, saves_made: int) -> int | None:
        save, bonus = self._suit_save, 0
        for item in self.gear:
            alone, added = "save_alone", "save_bonus"
            for use in item.listed("bonus_by_use")[saves_made : saves_made + 1]:
                alone, added = f"alone_by_use.{use}", f"bonus_by_use.{use}"
            if save is None and item.has(alone):
                save = item.number(alone)
            else:
                bonus += item.number(added, 0)
        if save is None and not self._rule.has("unarmoured"):
            return None
        needed = (save or self._rule.number("unarmoured")) - bonus
        if self._shield:
            shielded = needed - self._shield.number("shield_vs_melee" if self._weapon.is_melee else "shield_vs_shots")
            needed = min(needed, max(shielded, self._shield.number("best_save")))
        needed -= self._bonus + self._ap_felt(blow.ap)
        return min([needed, *(item.number("worst_save") for item in having(self.gear, "worst_save"))])

    def _ap_felt(self, ap: int) -> int:
        if self._ignores_ap:
            return max(ap, 0)
        for item in having(self.gear, "ap_softened_by"):
            ap = max(ap, min(ap + item.number("ap_softened_by"), item.number("ap_softened_to")))
        return ap

    def _pick_gear(self, target: Fighter) -> list[Entry]:
        sources, section = self._sources, self._form.target
        stock = [*sources.of_kind("armour"), *sources.of_kind("mask")]
        suits = [Option("", "No armour"), *(Option(item.id, item.name) for item in having(stock, "save"))]
        worn = next((suit.value for suit in suits if suit.value in target.wargear), "")
        suit = section.choice("armour", "Armour", suits, worn, clears=("save",))
        extras = [Option(item.id, item.name) for item in stock if any(map(item.has, _EXTRAS))]
        carried = [extra.value for extra in extras if extra.value in target.wargear]
        ids = filter(None, [suit, *section.several("extras", "Extras", extras, carried)])
        gear: list[Entry] = []
        for item in map(sources.entry, ids):
            if rivals := [other for other in gear if other.id in item.listed("excludes")]:
                sources.assume(f"[[{item.id}]] is not counted, as it cannot be worn with [[{rivals[0].id}]].")
            elif item.body["kind"] != "mask" or self._mask_faces_attacker():
                gear.append(item)
        return gear

    def _mask_faces_attacker(self) -> bool:
        return self._sources.entry("masks").text("covers") == "any direction" or not self._form.is_from_behind()

    def _pick_cover(self) -> str:
        if self._weapon.is_melee:
            return "open"
        if self._rule.has("cover_by_range"):
            options = [Option("open", "In the open"), Option("partial", "In cover")]
            return self._form.target.choice("cover", "Cover", options)
        rule = self._sources.entry("cover")
        options = [Option(level, rule.text(f"levels.{level}.name")) for level in rule.listed("levels") or ["open"]]
        return self._form.target.choice("cover", "Cover", options)

    def _cover_bonus(self) -> int:
        if self.cover == "open":
            return 0
        if self._rule.has("cover_by_range"):
            self._sources.assume("Cover improves only an armour save that the target has, and not against a template.")
            return self._rule.number(f"cover_by_range.{self._weapon.band}") if self._weapon.band else 0
        return self._sources.entry("cover").number(f"levels.{self.cover}.save", 0) if self._weapon.area else 0

    def _listed_save(self) -> str:
        """The suit's best save against this attack."""
        area = self._weapon.area
        for suit in having(self.gear, "save"):
            paths = ["save", *(["save_vs_blast_or_template", f"save_vs_{area}"] if area else [])]
            if suit.has("save_from_front") and not self._form.is_from_behind():
                needs_to_stand = suit.has("front_save_when_prone") and not suit.is_on("front_save_when_prone")
                if self._weapon.is_melee or not (needs_to_stand and self._form.is_target_prone()):
                    paths.append("save_from_front")
            return f"{min(suit.number(path) for path in paths if suit.has(path))}+"
        return NONE

    def _read_field(self) -> tuple[Entry | None, int | None]:
        has_strength = self._weapon.strength is not None
        fields = [item for item in having(self.gear, "field_save") if has_strength or not item.is_on("needs_strength")]
        field = min(fields, key=lambda item: item.number("field_save"), default=None)
        default = field.text("field_save") if field else NONE
        save = self._form.target.optional_number("field-save", "Field save", default, 2, _NO_SAVE)
        if save or self._fixed():
            self._sources.assume("Against each hit, the target takes the one save that is likeliest to pass.")
        if field:
            self._sources.assume("Any flash or movement that a field causes is not counted.")
        return field, save

    def _read_shield(self) -> Entry | None:
        if self._weapon.is_on("ignores_shields"):
            return None
        name = self._sources.rules.name("assault-shield")
        if self._form.target.flag("shield", f"Carries a weapon with {name}") and not self._form.is_from_behind():
            return self._sources.entry("assault-shield")
        return None

    def _is_reaction(self) -> bool:
        return self._form.situation.flag("reaction", "These are reaction attacks")

    def _is_reflected(self, item: Entry) -> bool:
        families = item.listed("no_ap_from")
        is_listed = bool(self._weapon.entry and self._weapon.entry.get("family") in families)
        return self._form.weapon.flag("family", f"Is a {' or '.join(families)} weapon", default=is_listed)

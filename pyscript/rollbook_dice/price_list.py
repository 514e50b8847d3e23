"""What a group sells its members: the lines of the grids that its list shows to readers."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from rollbook_dice.errors import RollError
from rollbook_dice.formulas import typed
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset, dig


def amount(value: Any, what: str) -> int:
    """A price or a count, from data."""
    number = typed(value)
    if type(number) is not int:
        raise RollError(f"{what} needs a whole number")
    return number


def ids(value: Any) -> list[str]:
    """Authors write one id with or without brackets."""
    return list(value) if isinstance(value, list | dict) else [value] if value else []


class PriceList:
    """`offers` holds each line by its key, with its `key`, `section`, `title`, `label` and `link` added."""

    def __init__(self, rules: Ruleset, target: str | None, currency: str) -> None:
        self._rules = rules
        self._currency = currency
        self.entry = rules.entry(target) if target else {}
        self.offers: dict[str, Body] = {}
        self._upgrades: dict[str, list[Body]] = {}
        values = self.entry.get("values", {})
        self.buyers = ids(values.get("buyers"))
        for grid in self.entry.get("grids", ()):
            lines = dig(values, grid["from"])
            for key, line in lines.items() if isinstance(lines, dict) else ():
                if key in self.offers:
                    raise RollError(f'{target} lists "{key}" twice; give one another key, with "item: {key}"')
                offer = self.offers[key] = self._offer(key, line, grid)
                if "on" in offer:
                    self._upgrades.setdefault(offer["on"], []).append(offer)

    def _offer(self, key: str, line: Any, grid: Body) -> Body:
        if not isinstance(line, dict):
            raise RollError(f'{self.entry["id"]} needs a price for "{key}", as in {key}: {{{self._currency}: 10}}')
        link = line.get("item") or (None if "name" in line else key)
        label = ": ".join(filter(None, [link and self._rules.name(link), line.get("name")]))
        return {
            **line,
            "key": key,
            "section": grid["from"],
            "title": grid.get("title", ""),
            "label": label,
            "link": link,
        }

    def upgrades(self, key: str) -> list[Body]:
        return self._upgrades.get(key, [])

    def price(self, offer: Body, buyer: str) -> int:
        special = dig(offer, f"prices.{buyer}")
        return amount(special or offer.get(self._currency), f'the price of "{offer["key"]}" in {self.entry["id"]}')

    def facts(self, offer: Body) -> Body:
        """What a formula knows of a purchase: the values of its entry, then those of its line."""
        values = self._rules.item(offer["link"]).get("values", {}) if offer["link"] else {}
        return {**values, **offer, "id": offer["link"] or offer["key"]}

    def sells(self, offer: Body, buyer: str) -> bool:
        """Whether this type of member can buy the item at all, given the right options."""
        return self._sells_outright(offer, buyer) or bool(self._unlocking(offer, buyer))

    def _sells_outright(self, offer: Body, buyer: str) -> bool:
        if "for" in offer:
            return buyer in ids(offer["for"])
        is_buyer = "on" in offer or not self.buyers or buyer in self.buyers
        return is_buyer and buyer not in ids(offer.get("except")) and not self._unlocking(offer, buyer)

    def _unlocking(self, offer: Body, buyer: str) -> list[str]:
        return [option for option, buyers in offer.get("for_with", {}).items() if buyer in ids(buyers)]

    def refusal(self, offer: Body, buyer: str, options: Collection[str]) -> str:
        """Why a member with these options cannot buy the item, or nothing if they can."""
        if not self.sells(offer, buyer):
            return "not sold to this type"
        unlocking = [] if self._sells_outright(offer, buyer) else self._unlocking(offer, buyer)
        for needed in filter(None, (unlocking, ids(offer.get("with")))):
            if not any(option in options for option in needed):
                return f"{self._names(needed)} only"
        barred = [option for option in ids(offer.get("without")) if option in options]
        return f"not with {self._names(barred)}" if barred else ""

    def objections(self, bought: list[Body], buyer: str, options: Collection[str]) -> Iterator[str]:
        """Each way in which one member's purchases break this list."""
        for key, copies in Counter(offer["key"] for offer in bought).items():
            offer = self.offers[key]
            if reason := self.refusal(offer, buyer, options):
                yield f"{offer['label']}: {reason}."
            if "most" in offer and copies > amount(offer["most"], f'"most" for "{key}"'):
                yield f"{offer['label']}: up to {offer['most']} each."
        replaced = Counter(tuple(ids(offer["replaces"])) for offer in bought if offer.get("replaces"))
        for kit, takers in replaced.items():
            if takers > len(kit):
                yield f"{takers} options replace the {self._names(kit)}; at most {len(kit)} can."

    def _names(self, targets: Iterable[str]) -> str:
        return " or ".join(map(self._rules.name, targets))

    def note(self, offer: Body) -> str:
        kit = self._names(ids(offer.get("replaces")))
        return " ".join(filter(None, [kit and f"Replaces {kit}.", offer.get("note")]))

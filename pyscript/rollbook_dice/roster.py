"""Prices a roster and holds it against its limits. Every price and limit is data: see docs/rosters.md."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from rollbook_dice import limits, roster_format, text
from rollbook_dice.errors import RollError
from rollbook_dice.formulas import evaluate, typed
from rollbook_dice.overlays import Body
from rollbook_dice.price_list import PriceList, amount, ids
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Ruleset


class Setup:
    """The entry whose `roster` value describes a game's rosters."""

    def __init__(self, rules: Ruleset, target: str) -> None:
        self.rules = rules
        self.entry = rules.entry(target)
        self.settings: Body = rules.value(f"{target}.roster")
        self.words = {word: rules.value(f"{target}.roster.words.{word}") for word in ("group", "member", "currency")}
        self.allowance = rules.entry(self.settings["allowance"]) if "allowance" in self.settings else None

    def price(self, entry: Body) -> int:
        currency = self.words["currency"]
        return amount(entry.get("values", {}).get(currency), f'"{currency}" in {entry["id"]}')

    def groups(self) -> list[Body]:
        return sorted(self.rules.of_kind(self.words["group"]), key=lambda group: group["name"])

    def price_list(self, group: Body) -> PriceList:
        return PriceList(self.rules, group.get("values", {}).get("equipment"), self.words["currency"])


class Group:
    """One faction: the types of member that it hires, its price list and the entries that hold its limits."""

    def __init__(self, setup: Setup, target: str) -> None:
        rules, words = setup.rules, setup.words
        self.setup = setup
        found = [group for group in setup.groups() if group["id"] == rules.current_id(target)]
        if not found:
            raise RollError(f'this site has no {words["group"]} called "{target}"')
        self.entry = found[0]
        values = self.entry.get("values", {})
        self.prices = setup.price_list(self.entry)
        limit_ids = [*ids(setup.settings.get("limits")), *ids(values.get("limits")), self.entry["id"]]
        self.limits = [rules.entry(limit) for limit in dict.fromkeys(limit_ids)]
        self.types = {
            member["id"]: member
            for member in rules.of_kind(words["member"])
            if self.entry["id"] in ids(member.get("values", {}).get(words["group"]))
        }

    def member_type(self, target: str) -> Body:
        """A type as the page shows it. An unlisted one has no `link` and no price of its own."""
        rules = self.setup.rules
        entry = self.types.get(rules.current_id(target))
        values = entry["values"] if entry else self.setup.settings.get("unlisted_members", {}).get(target, {})
        return {
            "id": entry["id"] if entry else target,
            "label": entry["name"] if entry else values.get("name", target),
            "link": entry["id"] if entry else None,
            "list_price": self.setup.price(entry) if entry else None,
            "category": values.get("category", ""),
            "stats": entry["profiles"][0]["stats"] if entry and entry.get("profiles") else {},
            "kit": [
                {"id": item, "label": rules.name(item)} for item in ids(values.get(self.setup.settings.get("kit")))
            ],
            "options": [
                {"id": option, "label": rules.name(option), "price": amount(price, f'"{option}" in {target}')}
                for option, price in values.get("options", {}).items()
            ],
            "values": values,
        }


class Review:
    """One roster, priced and checked."""

    def __init__(self, setup: Setup, roster: Body) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.roster = roster
        self.group = Group(setup, roster["group"])
        self.notices: list[Body] = []
        self.facts: list[Body] = []
        self._copies: Counter[str] = Counter()
        self.members = [self._member(place, member) for place, member in enumerate(roster["members"])]

    def result(self) -> Body:
        setup, currency = self.setup, self.setup.words["currency"]
        budget = _typed_amount(self.roster["budget"], setup.price(setup.entry))
        spent = sum(member["total"] for member in self.members)
        allowance = self._allowance()
        left = budget - spent + (allowance["used"] if allowance else 0)
        if left < 0:
            self._notice(f"Over budget by {-left} {currency}.", setup.entry)
        for limit in self.group.limits:
            for check in limit.get("values", {}).get("checks", {}).values():
                self._check(limit, check)
        return {
            "roster": self.roster,
            "packed": roster_format.pack(self.roster),
            "group": {"id": self.group.entry["id"], "label": self.group.entry["name"]},
            "budget": budget,
            "spent": spent,
            "left": left,
            "allowance": allowance,
            "members": self.members,
            "notices": sorted(self.notices, key=lambda notice: notice["unsettled"]),
            **self._provenance(),
        }

    def _member(self, place: int, member: Body) -> Body:
        kind = self.group.member_type(member["type"])
        values = kind.pop("values")
        if not values:
            self._notice(f"This type is not on the {self.setup.words['group']}'s list.", self.group.entry, place)
        options = [{**option, "taken": option["id"] in member["options"]} for option in kind["options"]]
        taken = [option["id"] for option in options if option["taken"]]
        for lost in (option for option in member["options"] if option not in taken):
            self._notice(f'"{lost}" is not an option for this type.', self.group.entry, place)
            options.append({"id": lost, "label": lost, "price": 0, "taken": True})

        prices, items = self.group.prices, []
        bought: list[Body] = []
        for item in member["items"]:
            items.append(self._item(place, item, kind["id"], bought))
        for objection in prices.objections(bought, kind["id"], taken):
            self._notice(objection, prices.entry, place)

        price = _typed_amount(member["price"], kind["list_price"] or 0)
        extras = [*options, *(upgrade for item in items for upgrade in item["upgrades"])]
        total = price + sum(item["price"] for item in items) + sum(extra["price"] for extra in extras if extra["taken"])
        self._copies[kind["id"]] += 1
        unlisted = self.setup.settings.get("unlisted_items", {})
        self.facts.append(
            {
                **values,
                "id": kind["id"],
                "copy": self._copies[kind["id"]],
                "total": total,
                "taken": dict.fromkeys(taken, True),
                "items": [
                    *map(prices.facts, bought),
                    *(unlisted[item["unlisted"]] for item in member["items"] if item["unlisted"] in unlisted),
                ],
            }
        )
        return {**kind, "name": member["name"], "price": price, "total": total, "options": options, "items": items}

    def _item(self, place: int, item: Body, buyer: str, bought: list[Body]) -> Body:
        """Price one line, and add the offers that it takes to `bought`."""
        prices = self.group.prices
        offer = None if item["unlisted"] else prices.offers.get(item["offer"])
        if offer is None or "on" in offer:
            kind = self.setup.settings.get("unlisted_items", {}).get(item["unlisted"], {}).get("name", "")
            label = item["name"] or kind or item["offer"]
            if not kind:
                self._notice(f'"{label}" is not on the list.', prices.entry or self.group.entry, place)
            line = {"label": label, "link": None, "note": kind if item["name"] else "", "list_price": None}
            return {**line, "price": _typed_amount(item["price"], 0), "upgrades": []}

        bought.append(offer)
        upgrades = {upgrade["key"]: upgrade for upgrade in prices.upgrades(offer["key"])}
        bought += [upgrades[key] for key in item["upgrades"] if key in upgrades]
        shown = [
            {"id": key, "label": each["label"], "price": prices.price(each, buyer), "taken": key in item["upgrades"]}
            for key, each in upgrades.items()
            if key in item["upgrades"] or prices.sells(each, buyer)
        ]
        for lost in (key for key in item["upgrades"] if key not in upgrades):
            self._notice(f'"{lost}" is not an upgrade for the {offer["label"]}.', prices.entry, place)
            shown.append({"id": lost, "label": lost, "price": 0, "taken": True})
        list_price = prices.price(offer, buyer)
        line = {"label": offer["label"], "link": offer["link"], "note": prices.note(offer), "list_price": list_price}
        return {**line, "price": _typed_amount(item["price"], list_price), "upgrades": shown}

    def _allowance(self) -> Body | None:
        entry = self.setup.allowance
        if entry is None or not self.roster["allowance"]:
            return None
        covers, size = self.rules.value(f"{entry['id']}.covers"), self.setup.price(entry)
        covered = sum(member["total"] for member in self.facts if evaluate(covers, self.names(entry, member)))
        used = max(0, min(size, covered))
        return {"used": used, "left": size - used}

    def names(self, entry: Body, member: Body | None) -> Body:
        """What the formulas of `entry` see."""
        group = {**self.group.entry.get("values", {}), "id": self.group.entry["id"]}
        return {**entry["values"], "group": group, "members": self.facts, **({"member": member} if member else {})}

    def _check(self, limit: Body, check: Body) -> None:
        subjects: Sequence[int | None] = range(len(self.facts)) if "each" in check else [None]
        for place in subjects:
            names = self.names(limit, None if place is None else self.facts[place])
            if not evaluate(check.get("each", "yes"), names):
                continue
            for name, formula in check.get("let", {}).items():
                names[name] = evaluate(formula, names)
            if evaluate(check.get("when", "yes"), names) and not evaluate(check["need"], names):
                said = text.plain(text.parts(text.fill(check["say"], names), self.rules))
                self._notice(said, limit, place, unsettled=typed(check.get("unsettled")) is True)

    def _notice(self, words: str, rule: Body, member: int | None = None, *, unsettled: bool = False) -> None:
        link = {"id": rule["id"], "label": rule["name"]}
        self.notices.append({"text": words, "rule": link, "member": member, "unsettled": unsettled})

    def _provenance(self) -> Body:
        """The entries used that come from another edition, and the house rules that changed any of them."""
        group, header = self.group, self.rules.book.header
        hired = [group.types[member["link"]] for member in self.members if member["link"]]
        allowance = self.setup.allowance if self.roster["allowance"] else None
        entries = filter(None, [self.setup.entry, allowance, *group.limits, group.prices.entry, *hired])
        borrowed: dict[str, list[Body]] = {}
        house: dict[str, None] = {}
        for entry in {entry["id"]: entry for entry in entries}.values():
            house |= dict.fromkeys(entry.get("house", ()))
            if entry["borrowed"]:
                edition = header["editions"][entry["edition"]]["name"]
                borrowed.setdefault(edition, []).append({"id": entry["id"], "label": entry["name"]})
        return {"borrowed": borrowed, "house": [{"id": rule, "label": self.rules.name(rule)} for rule in house]}


def _typed_amount(typed_text: str, default: int) -> int:
    if not typed_text:
        return default
    # Players type thousands as 1,250 or 1 250.
    digits = re.sub(r"(?<=[0-9])[,\s](?=[0-9]{3}\b)", "", typed_text)
    if not digits.isdecimal() or int(digits) > limits.NUMBER:
        raise RollError(f'"{typed_text}" is not a whole number from 0 to {limits.NUMBER:,}')
    return int(digits)


def _groups(rules: Ruleset, _roller: Roller, setup: str) -> Body:
    found = Setup(rules, setup)
    allowance = found.allowance
    return {
        "words": found.words,
        "budget": found.price(found.entry),
        "allowance": allowance and {"id": allowance["id"], "label": allowance["name"], "size": found.price(allowance)},
        "groups": [{"id": group["id"], "label": group["name"]} for group in found.groups()],
    }


def _types(rules: Ruleset, _roller: Roller, setup: str, group: str) -> list[Body]:
    found = Group(Setup(rules, setup), group)
    types = map(found.member_type, [*found.types, *found.setup.settings.get("unlisted_members", {})])
    return [{key: kind[key] for key in ("id", "label", "link", "category", "list_price")} for kind in types]


def _offers(rules: Ruleset, _roller: Roller, setup: str, group: str, buyer: str, options: list[str]) -> Body:
    found = Group(Setup(rules, setup), group)
    prices, buyer = found.prices, rules.current_id(buyer)
    sections: dict[str, list[Body]] = {}
    for offer in prices.offers.values():
        if "on" not in offer and prices.sells(offer, buyer):
            line = {"id": offer["key"], "label": offer["label"], "link": offer["link"]}
            line |= {"price": prices.price(offer, buyer), "note": prices.note(offer)}
            line["refusal"] = prices.refusal(offer, buyer, options)
            sections.setdefault(offer["title"], []).append(line)
    unlisted = found.setup.settings.get("unlisted_items", {})
    return {
        "sections": [{"title": title, "offers": offers} for title, offers in sections.items()],
        "unlisted": [{"id": key, "label": kind["name"]} for key, kind in unlisted.items()],
    }


def _review(rules: Ruleset, _roller: Roller, setup: str, roster: Any) -> Body:
    return Review(Setup(rules, setup), roster_format.complete(roster)).result()


def _unpack(_rules: Ruleset, _roller: Roller, packed: str) -> Body:
    return roster_format.unpack(packed)


CALLS = {"groups": _groups, "types": _types, "offers": _offers, "review": _review, "unpack": _unpack}

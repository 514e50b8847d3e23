"""Tries a project's roster data before a player does: each price list, and each formula of each limit."""

from collections.abc import Iterator
from typing import Any

from rollbook.faults import Fault
from rollbook.source.project import Project
from rollbook.source.reader import Path
from rollbook_dice import roster_format, text
from rollbook_dice.errors import RollError
from rollbook_dice.formulas import evaluate
from rollbook_dice.names import hint
from rollbook_dice.overlays import Body
from rollbook_dice.price_list import ids
from rollbook_dice.roster import Group, Review, Setup
from rollbook_dice.rulebook import Ruleset

Problem = tuple[str, Path, str]
"""An entry's id, a path below its values, and what is wrong there."""

_CHECK_KEYS = ("each", "let", "when", "need", "say", "unsettled")


def roster_faults(project: Project) -> list[Fault]:
    """As written, then under every house rule. Call it last: it leaves out what is already reported."""
    views = [project.book.under(None, house) for house in ((), project.header["rules"])]
    setups = [target for target in project.records if _is_setup(project.items[target])]
    problems = dict.fromkeys(problem for rules in views for target in setups for problem in _problems(rules, target))
    return [
        project.origin(project.items[target]).at("values", *path).fault(message)
        for target, path, message in problems
        if not any(fault.message.startswith(message) for fault in project.faults)
    ]


def _is_setup(entry: Body) -> bool:
    settings = entry.get("values", {}).get("roster")
    return isinstance(settings, dict) and "words" in settings


def _problems(rules: Ruleset, target: str) -> Iterator[Problem]:
    blamed = target
    try:
        setup = Setup(rules, target)
        setup.price(setup.entry)
        yield from _stray_members(setup)
        for entry in setup.groups():
            blamed = entry["id"]
            equipment = entry.get("values", {}).get("equipment")
            if isinstance(equipment, str) and rules.has(equipment):
                blamed = equipment
                setup.price_list(entry)
            blamed = entry["id"]
            group = Group(setup, entry["id"])
            for blamed in group.types:
                group.member_type(blamed)
            if problems := list(_list_problems(group)):
                yield from problems
                continue
            blamed = entry["id"]
            yield from _formula_problems(Review(setup, _one_of_each(group)))
    except RollError as error:
        yield blamed, (), str(error)
    except (AttributeError, KeyError, TypeError):
        # Values are free-form, so a list may stand where a mapping belongs.
        yield blamed, (), "the roster tool cannot read these values; compare them with docs/rosters.md"


def _stray_members(setup: Setup) -> Iterator[Problem]:
    word, groups = setup.words["group"], [group["id"] for group in setup.groups()]
    for member in setup.rules.of_kind(setup.words["member"]):
        for name in ids(member.get("values", {}).get(word)):
            if name not in groups:
                yield member["id"], (word,), f'"{name}" is not a {word}{hint(name, groups)}'


def _list_problems(group: Group) -> Iterator[Problem]:
    prices, words = group.prices, group.setup.words
    # Several groups may share one list, so it may name any member.
    types = {kind["id"]: kind for kind in group.setup.rules.of_kind(words["member"])}
    options = {option for kind in types.values() for option in kind.get("values", {}).get("options", {})}
    for key, offer in prices.offers.items():
        spot = (prices.entry["id"], (*offer["section"].split("."), key))
        unlocking = offer.get("for_with", {})
        buyers = [*ids(offer.get("for")), *ids(offer.get("except")), *ids(offer.get("prices"))]
        buyers += [buyer for some in unlocking.values() for buyer in ids(some)]
        for named, known, what in (
            (buyers, types, f"a {words['member']}"),
            ([*unlocking, *ids(offer.get("with")), *ids(offer.get("without"))], options, "an option"),
            (ids(offer.get("on")), prices.offers, "a line of this list"),
        ):
            yield from ((*spot, f'"{name}" is not {what}{hint(name, known)}') for name in named if name not in known)
        try:
            prices.note(offer)
            for buyer in ("", *ids(offer.get("prices"))):
                prices.price(offer, buyer)
        except RollError as error:
            yield *spot, str(error)


def _one_of_each(group: Group) -> Body:
    """Each type of member, with the first item that the list sells."""
    items = [{"offer": key} for key in list(group.prices.offers)[:1]]
    members = [{"type": kind, "items": items} for kind in list(group.types)[: roster_format.MEMBERS]]
    return roster_format.complete({"group": group.entry["id"], "members": members})


def _formula_problems(review: Review) -> Iterator[Problem]:
    if allowance := review.setup.allowance:
        review.setup.price(allowance)
        covers = {"each": allowance["values"].get("covers", "?"), "need": "yes", "say": ""}
        yield from ((allowance["id"], ("covers",), message) for _, message in _tried(review, allowance, covers))
    for limit in review.group.limits:
        for name, check in limit.get("values", {}).get("checks", {}).items():
            for path, message in _tried(review, limit, check):
                yield limit["id"], ("checks", name, *path), message


def _tried(review: Review, limit: Body, check: Any) -> Iterator[tuple[Path, str]]:
    if not isinstance(check, dict) or not {"need", "say"} <= check.keys():
        yield (), 'a check has "need", a formula, and "say", the words for when it fails'
        return
    yield from (((key,), f'unknown key "{key}"{hint(key, _CHECK_KEYS)}') for key in check if key not in _CHECK_KEYS)
    path: Path = ()
    try:
        for member in review.facts if "each" in check else [None]:
            names, path = review.names(limit, member), ("each",)
            if evaluate(check.get("each", "yes"), names):
                for name, formula in check.get("let", {}).items():
                    path = ("let", name)
                    names[name] = evaluate(formula, names)
                path = ("when",)
                if evaluate(check.get("when", "yes"), names):
                    path = ("need",)
                    evaluate(check["need"], names)
                path = ("say",)
                text.parts(text.fill(check["say"], names), review.rules)
    except RollError as error:
        yield path, str(error)

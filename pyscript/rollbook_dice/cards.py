"""The form for a remembered model: what a procedure's `models` and `cards` values say that its card holds."""

from rollbook_dice import formulas
from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Ruleset
from rollbook_dice.turns import as_list
from rollbook_dice.variables import Variables


def form(rules: Ruleset, _roller: Roller, target: str) -> Body:
    """Each sort of model with its stats and fields, and the switches that hold for a whole battle."""
    models, cards = _settings(rules, target)
    return {
        "models": [_model(rules, key, who, cards) for key, who in models.items()],
        "switches": [{"id": key, "name": name} for key, name in cards.get("switches", {}).items()],
    }


def types(rules: Ruleset, _roller: Roller, target: str) -> list[Body]:
    """The entries that a card can start from, each with that card. Another edition's profiles would mislead."""
    models, cards = _settings(rules, target)
    about = cards.get("types", {})
    found = []
    for entry in rules.of_kind(about["kind"]) if about else ():
        if entry["borrowed"] or "profiles" not in entry:
            continue
        variables = Variables(rules, {"type": entry.get("values", {})})
        model = variables.evaluate(about["model"])
        written = {stat: formulas.typed(value) for stat, value in entry["profiles"][0].get("stats", {}).items()}
        card = {"stats": {stat: written[stat] for stat in models[model]["stats"] if type(written.get(stat)) is int}}
        for key, field in cards.get("fields", {}).items():
            if "from_type" in field:
                card[key] = variables.evaluate(field["from_type"])
        group = variables.evaluate(about["group"]) or ""
        found.append({"id": entry["id"], "name": entry["name"], "group": group, "model": model, "card": card})
    return found


def _settings(rules: Ruleset, target: str) -> tuple[Body, Body]:
    values = rules.entry(target).get("values", {})
    if not {"models", "cards"} <= values.keys():
        raise RollError(f'{rules.name(target)} needs "models" and "cards" among its values')
    return values["models"], values["cards"]


def _model(rules: Ruleset, key: str, who: Body, cards: Body) -> Body:
    variables = Variables(rules, {"model": key, "who": who})
    targets = as_list(variables.evaluate(cards.get("target_numbers", "[]")))
    fields = [
        _field(variables, name, field)
        for name, field in cards.get("fields", {}).items()
        if variables.evaluate(field.get("if", "true"))
    ]
    return {
        "id": key,
        "name": who["name"],
        "stats": [{"id": stat, "suffix": "+" if stat in targets else ""} for stat in who["stats"]],
        "fields": [field for field in fields if field.get("options") != []],
    }


def _field(variables: Variables, key: str, field: Body) -> Body:
    shape = next((shape for shape in ("any_of", "one_of") if shape in field), "number")
    shown = {"id": key, "name": field["name"], "type": shape}
    if shape in field:
        ids = dict.fromkeys(as_list(variables.evaluate(field[shape])))
        shown["options"] = [{"value": item, "label": variables.rules.name(item)} for item in ids]
    return shown


CALLS = {"form": form, "types": types}

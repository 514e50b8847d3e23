"""Files each house rule's changes under the entries that they change, in the order that they apply."""

from collections import Counter

from rollbook import limits
from rollbook.source.bodies import with_row_ids
from rollbook.source.declarations import known
from rollbook.source.model import ENTRY_KEYS, ROW_KEYS
from rollbook.source.project import Origin, Project
from rollbook_dice.names import ROW_MARK, kebab, owner
from rollbook_dice.overlays import Body


def attach(project: Project) -> None:
    sets = list(project.header["sets"])
    bodies = [body for record in project.records.values() for body in record["bodies"] if body["kind"] == "house-rule"]
    for body in bodies:
        body["sets"] = known(project, body.get("sets", []), sets, "house-rule set", project.origin(body).at("sets"))
        if body["id"] in sets:
            project.faults.append(project.origin(body).fault(f'"{body["id"]}" is also a set\'s id; rename the rule'))
    # A rule in no set is the project's own, so it comes last. The sort keeps file order within a set.
    bodies.sort(key=lambda body: max(map(sets.index, body["sets"]), default=len(sets)))
    project.header["rules"] = {body["id"]: {"name": body["name"], "sets": body["sets"]} for body in bodies}
    for body in bodies:
        written = body.pop("changes", {})
        origin = project.origin(body).at("changes")
        body["targets"] = [_attach(project, body, typed, change, origin.at(typed)) for typed, change in written.items()]
    for record in project.records.values():
        _check_count(project, record)


def _attach(project: Project, rule: Body, typed: str, written: Body, origin: Origin) -> str:
    target = ROW_MARK.join(map(kebab, typed.split(ROW_MARK, 1)))
    former: dict[str, str] = project.header["former"]
    target = former.get(target, target)
    is_row = ROW_MARK in target
    for key in written.keys() - (ROW_KEYS if is_row else ENTRY_KEYS):
        wanted = f"the whole of {owner(target)}" if is_row else f"one row, as {target}{ROW_MARK}<row>"
        project.faults.append(origin.at(key).fault(f'"{key}" cannot change {target}; aim it at {wanted}'))
    if record := project.records.get(owner(target)):
        allowed = {key: value for key, value in written.items() if key in (ROW_KEYS if is_row else ENTRY_KEYS)}
        change = with_row_ids(allowed, target, origin, project.faults)
        filed = {"rule": rule["id"], "editions": rule["editions"], "target": target, "change": change}
        record["changes"].append(filed)
        project.origins[id(filed)] = origin
    return target


def _check_count(project: Project, record: Body) -> None:
    """The page holds every combination of the rules on one part, so their number is limited."""
    counts: Counter[str] = Counter()
    for change in list(record["changes"]):
        counts[change["target"]] += 1
        if counts[change["target"]] > limits.RULES_ON_ONE_PART:
            message = (
                f"more than {limits.RULES_ON_ONE_PART} house rules change {change['target']}; "
                f"merge some, or aim them at single rows ({owner(change['target'])}{ROW_MARK}<row>)"
            )
            project.faults.append(project.origin(change).fault(message))
            record["changes"].remove(change)

"""Plays an attack out, one throw at a time, with the player's dice or the engine's."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rollbook_dice.attack import limits
from rollbook_dice.attack.form import Form
from rollbook_dice.attack.sequence import Attack
from rollbook_dice.attack.steps import HIT, INJURY_ROLL, UNSAVED, WOUND, Condition, Step, begin, ways_to_throw
from rollbook_dice.errors import RollError
from rollbook_dice.names import kebab
from rollbook_dice.notation import Expression
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Ruleset


def play(
    rules: Ruleset, roller: Roller, answers: Mapping[str, str], throws: Sequence[str] = (), roll: str = ""
) -> Body:
    """Replay `throws`, then roll `"one"` more or `"all"` the rest. Give the `log`, and `next` or `ending`.

    The `throws` given back include the new ones, and stop before the first that does not fit.
    """
    attack = Attack(rules, Form(answers))
    if attack.form.errors:
        raise RollError(attack.form.errors[0])
    tasks, target = [attack.opening], attack.start
    events: Counter[str] = Counter()
    log: list[Body] = []
    made: list[str] = []
    given = list(reversed(throws[: limits.STEPS]))
    name = attack.weapon.entry.name if attack.weapon.entry else "Attack"
    played: Body = {"name": name, "throws": made, "log": log, "warning": ""}
    while tasks:
        if len(log) >= limits.STEPS:
            raise RollError(f"This attack takes more than {limits.STEPS:,} steps. Use fewer dice or traits.")
        step = begin(tasks.pop(), target)
        shown = None
        if step.dice:
            dice = rules.dice(step.dice)
            faces = {kebab(str(face)): face for face in ways_to_throw(dice)}
            if given and given[-1] not in faces:
                played["warning"] = f'"{given[-1][:40]}" does not fit this throw, so it and the later dice are ignored.'
                given.clear()
            if given:
                shown = faces[given.pop()]
            elif roll:
                thrown = roller.throw(dice)
                shown = thrown["dice"][0] if dice.pools and dice.pools[0].die.entry else thrown["total"]
                roll = roll if roll == "all" else ""
            else:
                return played | {"next": _prompt(step, dice, faces)}
            made.append(kebab(str(shown)))
        result = step.read(shown)
        if step.dice or result.text:
            text = "" if result.text == shown else result.text
            log.append({"title": step.title, "needs": step.needs, "dice": step.dice, "shown": shown, "text": text})
        tasks += reversed(result.then)
        target = result.target
        events.update(result.events)
    return played | {"ending": _ending(attack, target, events)}


def _prompt(step: Step, dice: Expression, faces: Mapping[str, object]) -> Body:
    named = [pool.die.name for pool in dice.pools if pool.die.entry]
    options = [{"value": value, "label": str(face)} for value, face in faces.items()]
    return {"title": step.title, "needs": step.needs, "dice": named[0] if named else dice.text, "options": options}


def _ending(attack: Attack, target: Condition, events: Counter[str]) -> Body:
    injury = attack.injury
    lines = []
    if lost := attack.start.wounds - target.wounds:
        lines.append(f"Wounds lost: {lost}, leaving {target.wounds}")
    if target.mild_injuries and not attack.sources.uses_lethality:
        lines.append(f"{injury.mild}s gained: {target.mild_injuries}")
    if events[injury.out]:
        lines.append(f"{injury.out} results: {events[injury.out]}")
    lines += [event for event in events if event not in (HIT, WOUND, UNSAVED, INJURY_ROLL, *injury.names)]
    return {"title": injury.ending(attack.start, target), "lines": lines}

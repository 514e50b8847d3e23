"""Every branch of every procedure in the real data is played to its end, in each edition and under each set."""

from procedure_walker import Walker, branches

from rollbook.source.loader import load
from rollbook_dice.overlays import Body

DAMAGE = "vehicle-lasting-damage--"
# Some branches need a history, or a long run of particular answers.
STATES: dict[str, list[Body]] = {
    "resolve-injuries": [
        {
            "model": "fighter",
            "fate": "out",
            "can_mutate": True,
            "card": {
                "stats": {"T": 2, "BS": 6, "Ld": 7},
                "mask": "cutter-mask",
                "skills": ["fearsome"],
                "mutations": ["warped-limbs"],
                "injuries": ["fighter-lasting-injury--partially-deafened"],
            },
        },
        {"model": "vehicle", "card": {"stats": {"M": 5}, "cost": 130, "injuries": [f"{DAMAGE}loss-of-power"]}},
        {"model": "vehicle", "fate": "repairs", "card": {"injuries": [f"{DAMAGE}loss-of-power"]}},
        {"model": "vehicle", "fate": "repairs", "card": {}},
    ],
    "scenario-rewards": [{"phase": "Development"}],
}
# A club's scenario may leave out what every packaged one gives.
CLUB = """
site: {extends: necromunda}
entries:
- {id: bare-scenario, kind: scenario}
"""


def test_every_branch_of_every_procedure_is_reached_and_ends(scratch) -> None:
    game = load(scratch.write({"data/club.yaml": CLUB}).root)
    book, walker = game.book, Walker()
    procedures = [body for body in game.all_bodies() if "steps" in body]
    sets = list(book.header["sets"])
    for target in dict.fromkeys(body["id"] for body in procedures):
        for edition in book.header["editions"]:
            for house in ([], *([name] for name in sets), sets):
                for state in ({}, *STATES.get(target, ())):
                    walker.walk(book.under(edition, house), target, state)
    written = {branch for body in procedures for branch in branches(body["steps"])}
    assert len(written) > 100
    assert sorted(written - walker.reached) == []

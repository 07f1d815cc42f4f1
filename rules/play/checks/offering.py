"""The pool points that a roller is offered before a test."""

from dataclasses import dataclass

from rules.core.characters.character import Character
from rules.core.characters.terms import Pool
from rules.core.engine.events import Button
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play.checks.check import BOOST, Check, Spend, Use
from rules.play.checks.preparing import prepare
from rules.play.checks.spends import payers, spend_key


@dataclass
class Offering:
    """The spends that a roller is offered before a test."""

    check: Check
    roller: Character
    spends: dict[Button, Spend]

    def add(self, label: str, use: Use, pool: Pool) -> None:
        self.spends[Button(spend_key(use, pool), f"{label} ({pool.label})")] = Spend(use, pool)


OFFERING: Signal[Offering] = Signal()
"""A test is put to its roller, and a rule may add a spend."""


async def spends_on_offer(table: Table, check: Check) -> dict[Button, Spend]:
    """The points that are worth spending before a roll, each under its button."""
    test = await prepare(table, check)
    if test.roller is None:
        return {}
    offering = Offering(test.check, test.roller, {})
    for pool in payers(test.check, test.roller):
        if test.gains_by(boost := Spend(Use.BOOST, pool)):
            offering.add(f"+{BOOST}", Use.BOOST, pool)
        boosted = test.target(boost)
        if boosted.value < boosted.base.value:
            offering.add("Ignore modifiers", Use.IGNORE, pool)
    await OFFERING.send(table, offering)
    return offering.spends

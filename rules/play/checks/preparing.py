"""The one place that prepares a test, whether it is to be rolled, asked for or forecast."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.characters.character import Character
from rules.core.engine.signals import Signal
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Claim, Spend, Target, Use
from rules.play.checks.drafts import Draft
from rules.play.checks.targets import target_of

PREPARING: Signal[Draft] = Signal()
"""A test is being prepared. Followers change the draft, and do no more the second time."""


@dataclass(frozen=True)
class PreparedTest:
    """A test with all that bears on it, and who rolls it."""

    check: Check
    roller: Character | None = None
    claims: tuple[Claim, ...] = ()

    def target(self, spend: Spend | None = None) -> Target:
        """The target, with the claims that anyone who sees the roll may know of."""
        ignoring = spend is not None and spend.use is Use.IGNORE
        shown = tuple(c for c in self.claims if not (ignoring or c.anywhere or c.modifier.secret))
        return replace(target_of(self.check, self.roller, spend), claims=shown)

    def gains_by(self, spend: Spend) -> bool:
        """Whether a point spent before the roll would buy anything."""
        return spend.use is Use.BORROW or self.target(spend).value > self.target().value


async def prepare(
    table: Table, check: Check, spend: Spend | None = None, *, against: Check | None = None
) -> PreparedTest:
    """Apply every rule that bears on a test, such as an implanted or a borrowed skill."""
    draft = Draft(table, check, await roller_of(table, check), spend, against)
    await PREPARING.send(table, draft)
    return PreparedTest(draft.check, draft.character, tuple(draft.claims))


async def forecast(
    table: Table, check: Check, spend: Spend | None = None, *, roller: Character | None = None
) -> Target:
    """The target that a test would have now, or for a `roller` as they are about to be."""
    with table.silently():
        test = await prepare(table, check, spend)
    return PreparedTest(test.check, roller or test.roller, test.claims).target(spend)


def standing_target(character: Character, subject: str) -> Target:
    """The target by the sheet alone, with nothing of the situation."""
    return target_of(Check(character.id, subject), character)


async def roller_of(table: Table, check: Check) -> Character | None:
    character = await table.character(check.ego_id) if check.ego_id else None
    return await table.at_home(character.ego) if character and check.at_home else character

"""Who operates, under what conditions, and their test."""

from enum import StrEnum, auto

from msgspec.structs import replace

from rules.core.base.names import fold
from rules.core.base.records import Record
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego
from rules.core.characters.skills import PSYCHOSURGERY
from rules.core.engine.events import Button, Menu, Option
from rules.core.engine.prompts import prompts_about
from rules.core.engine.table import Table
from rules.play.checks.check import BOOST, Check, Modifier, Spend, Target, Use
from rules.play.checks.flow import AskedTest, Consequence, RolledTest, ask_test, roll_test
from rules.play.checks.preparing import forecast
from rules.play.checks.spends import payers, spend_key, spend_of
from rules.play.roster.finding import named

CONDITIONS = "conditions"
MERGE = Button("merge", "Merge", "danger")
_ODD_MINDS = ("infolife", "uplift")


class Circumstance(StrEnum):
    """How a procedure is run."""

    UNPREPARED = auto()
    UNSAFE = auto()
    ACCELERATED = auto()


_CIRCUMSTANCES = {
    Circumstance.UNPREPARED: (Modifier("Poor preparation", -30), "−30"),
    Circumstance.UNSAFE: (Modifier("Safeties off", 20), "+20, and 1d6 more stress"),
    Circumstance.ACCELERATED: (Modifier("Accelerated VR", -20), "−20, and 60 times as fast"),
}
_ACCELERATION = 60


class Unsettled:
    """Marks a consequence or a question that stands between a procedure and its outcome."""

    __slots__ = ()


class Surgery(Record):
    """A procedure's surgeon: a character, a skill number, or with neither the clinic."""

    surgeon_id: str | None = None
    skill: int | None = None
    modifier: int = 0
    circumstances: tuple[Circumstance, ...] = ()
    spend: Spend | None = None

    @property
    def at_clinic(self) -> bool:
        return self.surgeon_id is None and self.skill is None

    @property
    def unsafe(self) -> bool:
        return Circumstance.UNSAFE in self.circumstances

    def menu(self, *barred: Circumstance) -> Menu:
        options = tuple(
            Option(circumstance, modifier.name, detail, circumstance in self.circumstances)
            for circumstance, (modifier, detail) in _CIRCUMSTANCES.items()
            if circumstance not in barred
        )
        return Menu(CONDITIONS, "Conditions of the surgery", options, least=0, most=len(options))

    def under(self, picked: tuple[str, ...]) -> "Surgery":
        """With what was picked in its `menu`."""
        return replace(self, circumstances=tuple(c for c in Circumstance if c in picked))

    def time(self, timeframe: int) -> int:
        accelerated = Circumstance.ACCELERATED in self.circumstances
        return timeframe // _ACCELERATION if accelerated else timeframe

    def check(
        self, table: Table, label: str, modifiers: tuple[Modifier, ...], *subjects: Character
    ) -> Check:
        backgrounds = {fold(subject.ego.profile.get("background", "")) for subject in subjects}
        odd = [
            Modifier(f"{mind.title()} subject", -20) for mind in _ODD_MINDS if mind in backgrounds
        ]
        skill = table.campaign.clinic_skill if self.at_clinic else self.skill
        conditions = (_CIRCUMSTANCES[circumstance][0] for circumstance in self.circumstances)
        every = (*modifiers, *conditions, *odd[:1], Modifier("Modifier", self.modifier))
        return Check(self.surgeon_id, PSYCHOSURGERY, skill, label, every)

    async def surgeon(self, table: Table) -> Character | None:
        return await table.character(self.surgeon_id) if self.surgeon_id else None

    async def target(self, table: Table, check: Check) -> Target:
        return await forecast(table, check, self.spend)

    async def merge_buttons(self, table: Table, check: Check) -> list[Button]:
        """Merge, and the same with each pool point that the surgeon could spend beforehand."""
        surgeon = await self.surgeon(table)
        pools = payers(check, surgeon) if surgeon else []
        return [
            MERGE,
            *(Button(spend_key(Use.BOOST, p), f"With +{BOOST} ({p.label})") for p in pools),
        ]

    async def spend_for(self, table: Table, key: str) -> Spend | None:
        """The spend that one of `merge_buttons` stands for."""
        surgeon = await self.surgeon(table)
        if key == MERGE.key or surgeon is None:
            return None
        if not table.controls(surgeon.ego):
            raise Refusal(
                f"Press Merge: {surgeon.name}'s player then rolls, and may spend a point."
            )
        return spend_of(key)

    async def operate(
        self, table: Table, check: Check, consequence: Consequence, *subjects: str
    ) -> None:
        """Roll the test, or ask the surgeon's player to if the surgeon is someone else's."""
        surgeon = await self.surgeon(table)
        if surgeon and not (self.spend or table.controls(surgeon.ego)):
            await ask_test(table, check, consequence, about=subjects)
        else:
            await roll_test(table, check, consequence, self.spend, about=subjects)


async def refuse_if_under_way(table: Table, *subjects: Ego) -> None:
    """Refuse while a result is waiting, so that no fresh try, copy or storage can dodge it."""
    for subject in subjects:
        subject.require_independent("be forked, stored or merged")
        for prompt in await prompts_about(table, subject.id):
            asked = prompt.question
            step = asked.consequence if isinstance(asked, AskedTest | RolledTest) else asked
            if isinstance(step, Unsettled) and subject.id in prompt.about:
                raise Refusal(f"{subject.name}'s psychosurgery is not settled yet. See /pending.")


async def arrange(
    table: Table, surgeon: str | None, skill: int | None, modifier: int, *subjects: str
) -> Surgery:
    """The surgery that a command's options describe."""
    if surgeon is None:
        return Surgery(None, skill, modifier)
    if skill is not None:
        raise Refusal("Give either a surgeon or a surgeon's skill, not both.")
    character = await named(table, surgeon)
    if character.id in subjects:
        raise Refusal(f"{character.name} can't operate on themself. Another fork of them could.")
    return Surgery(character.id, None, modifier)

"""One character's part in a request: an ordinary test, whose result also goes on the tally."""

from rules.core.characters.tracks import stress_track
from rules.core.engine.events import Audience, Event, Notice
from rules.core.engine.prompts import Prompt, ask
from rules.core.engine.table import Table
from rules.play.checks.check import Spend, TestResult
from rules.play.checks.flow import AskedTest, RolledTest, roll_check, rolled_test
from rules.play.health.stress import Strain, Stress, StressTaken, as_felt, suffer
from rules.play.health.stress_values import StressValue
from rules.play.roster.finding import is_own
from rules.table.party.requests import Response, Secrecy, record, request_at


class RequestedTest(AskedTest, kw_only=True):
    """Waits for one character's roll."""

    request_id: str

    @property
    def key(self) -> str:
        return _asked_key(self.request_id)

    async def roll(self, table: Table, spend: Spend | None) -> None:
        """Roll a requested test.

        A GM who rolls for an absent player spends none of their points afterwards.
        """
        assert self.check.ego_id is not None
        call = (await request_at(table, self.request_id)).call
        character = await table.character(self.check.ego_id)
        with table.addressing(call.audience(character.ego)):
            result = await roll_check(table, self.check, spend)
            blind = (await rolled_test(table, self.check, result, self.consequence)).blind
            task = call.task_for(character.id)
            test = RequestedRoll(
                self.check, result, self.consequence, task, blind, request_id=self.request_id
            )
            may_spend = is_own(table.viewer, character.ego) and await test.is_to_be_asked(table)
            if may_spend or (blind and self.consequence):
                await record(table, self.request_id, character.id, Response(result))
                await ask(table, test, ego_id=character.id)
            elif ordered := await test.ordered_spend(table):
                await test.spend(table, ordered)
            else:
                await test.settle(table, result)
        if call.secrecy is Secrecy.SEALED and not table.is_gm:
            table.answer_privately()
            title = f"{character.name} has rolled {call.title}"
            table.tell(Notice(title, ("Only a GM can view it.",), about=(character.who,)))


class RequestedRoll(RolledTest, kw_only=True):
    """Offers the spends that come after the roll. The tally shows it as it stands meanwhile."""

    request_id: str

    @property
    def key(self) -> str:
        return _unsettled_key(self.request_id) if self.consequence else ""

    async def settle(self, table: Table, result: TestResult) -> None:
        assert self.check.ego_id is not None
        strain = None
        if isinstance(self.consequence, Stress):
            strain = await _strained(table, self.check.ego_id, self.consequence.value, result)
        else:
            await super().settle(table, result)
        await record(table, self.request_id, self.check.ego_id, Response(result, strain))


async def asked(table: Table, request_id: str) -> dict[str, Prompt]:
    """The tests that are still to be rolled, by ego."""
    return await _by_ego(table, _asked_key(request_id))


async def unsettled(table: Table, request_id: str) -> dict[str, Prompt]:
    """The rolls whose stress waits to be accepted, by ego."""
    return await _by_ego(table, _unsettled_key(request_id))


async def roll_for(table: Table, prompt: Prompt) -> None:
    assert isinstance(prompt.question, RequestedTest)
    table.store.remove(prompt)
    await prompt.question.roll(table, None)


async def _strained(table: Table, ego_id: str, value: StressValue, result: TestResult) -> Strain:
    """Apply the stress. A trauma or a breakdown has more to say than a line, and gets a card."""
    character = await table.character(ego_id)
    value, track = as_felt(character, value), stress_track(character)
    dose = value.dose(table.dice, success=result.grade.success)
    grave = track.injuries_from(dose.points) or track.points + dose.points >= track.capacity
    strains = []

    def told_as(strain: Strain) -> Event:
        strains.append(strain)
        return StressTaken(strain, dose, value, result)

    with table.addressing(Audience() if grave and table.audience.quiet else table.audience):
        await suffer(table, ego_id, dose.points, value.kind, told_as)
    return strains[0]


async def _by_ego(table: Table, key: str) -> dict[str, Prompt]:
    return {p.ego_id: p for p in await table.store.find(Prompt, key) if p.ego_id}


def _asked_key(request_id: str) -> str:
    return f"asked:{request_id}"


def _unsettled_key(request_id: str) -> str:
    return f"unsettled:{request_id}"

"""Fake IDs: setting one up, going by it, and having it checked."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.base.names import clean, match
from rules.core.base.people import Who
from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.ego import Ego, FakeId
from rules.core.characters.terms import Network
from rules.core.engine.answers import Answer, Posed
from rules.core.engine.events import Blank, Button, Choice, Event, Form, Menu, Notice, Option
from rules.core.engine.panels import Panel, show_panel
from rules.core.engine.prompts import settle_open_rolls
from rules.core.engine.table import Table
from rules.play.checks.check import Check, TestResult
from rules.play.checks.flow import Consequence, TestRolled, roll_test
from rules.play.items.stock import supply_of, without
from rules.play.roster.finding import acting
from rules.play.sheets.sheet import Remark

FAKE_EGO_ID = "Fake Ego ID"
STARTING_REP = 10
MAX_FAKE_IDS = 24
_NEW, _USE, _OWN = "new", "use", "own"
_CHECK = Button("check", "Face an ID check")


class PapersShown(Tagged, Event):
    """A character's fake IDs. `blank` counts those that are bought and have no name yet."""

    who: Who
    fake_ids: tuple[FakeId, ...]
    posing_as: str
    blank: int


class IdCheck(Tagged, Consequence):
    """The fake ID that hangs on a Deceive Test."""

    name: str

    @property
    def stakes(self) -> str:
        return "A failure draws a closer look, and a superior or critical one blows the ID."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return result.grade.success, not _blows(result)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        ego = await table.ego(check.ego_id)
        outcome = "passes" if result.grade.success else "draws a closer look"
        if _blows(result):
            fake, outcome = _fake_id(ego, self.name), "is blown"
            posing_as = "" if ego.posing_as == fake.name else ego.posing_as
            blown = ego.with_fake_id(replace(fake, is_blown=True))
            table.store.put(replace(blown, posing_as=posing_as))
        table.tell(TestRolled(result))
        table.tell(Notice(f"{ego.who.name}'s ID {outcome}", about=(ego.who,)))


class Papers(Panel):
    """The private page of a character's identities."""

    ego_id: str

    async def pose(self, table: Table) -> Posed:
        ego = (await acting(table, self.ego_id)).ego
        bought = supply_of(ego, FAKE_EGO_ID)
        shown = PapersShown(ego.who, ego.fake_ids, ego.posing_as, bought.quantity if bought else 0)
        return Posed(shown, tuple(_choices(shown)))

    async def answer(self, table: Table, answer: Answer) -> "Papers":
        await settle_open_rolls(table, self.ego_id)
        character = await acting(table, self.ego_id)
        if answer.key == _NEW:
            set_up_fake_id(table, character, answer.values[0], Network(answer.values[1]))
        elif answer.key == _USE:
            (at,) = answer.values
            go_by(table, character, "" if at == _OWN else character.ego.fake_ids[int(at)].name)
        else:
            await face_id_check(table, character)
        return self


async def show_papers(table: Table, character: Character) -> None:
    await show_panel(table, Papers(character.id))


def set_up_fake_id(table: Table, character: Character, typed: str, network: Network) -> None:
    """Turn a Fake Ego ID in their gear into an identity, and go by it."""
    ego, name = character.ego, clean(typed)
    if (bought := supply_of(ego, FAKE_EGO_ID)) is None:
        raise Refusal(f"{character.name} has no {FAKE_EGO_ID}. /gear shop and /gear get sell them.")
    if match(name, (fake.name for fake in ego.fake_ids)):
        raise Refusal(f"{character.name} has an ID as {name} already.")
    if len(ego.fake_ids) >= MAX_FAKE_IDS:
        raise Refusal(f"A character has {MAX_FAKE_IDS} fake IDs at most.")
    ego = without(ego, bought, 1)[0].with_fake_id(FakeId(name, {network: STARTING_REP}))
    table.store.put(replace(ego, posing_as=name))


def go_by(table: Table, character: Character, name: str) -> None:
    """Use the rep and the favors of that fake ID or, with no name, their own."""
    if name and _fake_id(character.ego, name).is_blown:
        raise Refusal(f"The ID as {name} is blown.")
    table.store.put(replace(character.ego, posing_as=name))


async def face_id_check(table: Table, character: Character) -> None:
    if (cover := character.ego.cover) is None:
        raise Refusal(f"{character.name} is going by their own name.")
    check = Check(character.id, "Deceive", label="ID check (Deceive)")
    await roll_test(table, check, IdCheck(cover.name))


async def note_cover(table: Table, sheet: tuple[Ego, list[Remark]]) -> None:
    ego, remarks = sheet
    if cover := ego.cover:
        scores = ", ".join(f"{network} {score}" for network, score in cover.rep.items())
        remarks.append(Remark("Going by", f"{cover.name}, with {scores}", discreet=True))


def _choices(shown: PapersShown) -> Iterator[Choice]:
    sound = {str(at): fake.name for at, fake in enumerate(shown.fake_ids) if not fake.is_blown}
    options = [Option(at, name) for at, name in sound.items() if name != shown.posing_as]
    options += [Option(_OWN, "Their own name")] * bool(shown.posing_as)
    if options:
        yield Menu(_USE, "Go by…", tuple(options))
    if shown.blank:
        networks = tuple(Option(network.value, network.value) for network in Network)
        blanks = (
            Blank("name", "The name on it", required=True),
            Blank("network", f"Where it has {STARTING_REP} rep", required=True, options=networks),
        )
        yield Form(_NEW, "Set up a fake ID", blanks, "main")
    if shown.posing_as:
        yield _CHECK


def _fake_id(ego: Ego, name: str) -> FakeId:
    fake = next((fake for fake in ego.fake_ids if fake.name == name), None)
    if fake is None:
        raise Refusal(f"There is no fake ID as {name}.")
    return fake


def _blows(result: TestResult) -> bool:
    grade = result.grade
    return not grade.success and bool(grade.critical or grade.superiors)

"""The two tests on waking in a new body. Only ego Flex can be spent on them."""

from msgspec.structs import replace

from rules.core.base.durations import DAY
from rules.core.base.names import fold
from rules.core.base.records import Record, Tagged
from rules.core.characters.character import Character, Source
from rules.core.characters.effects import Condition, Stat
from rules.core.characters.terms import Aptitude
from rules.core.engine.events import Event, Notice
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Modifier, Spending, TestResult
from rules.play.checks.flow import Consequence, roll_test
from rules.play.checks.preparing import forecast
from rules.play.health.stress import stress_check, stress_test
from rules.play.health.stress_values import SOURCES, StressValue

ORDINARY = SOURCES["Resleeving"]
PENALTY = -10
INTEGRATING = "integration"  # The key of the penalty's condition.


class Prospects(Record):
    """The targets of the two tests. Some traits spare the first."""

    integration: int | None
    stress: int


class Integrated(Tagged, Event):
    """An Integration Test, and the days for which its failure hampers everything."""

    test: TestResult
    days: int


class Integration(Tagged, Consequence):
    """The first test. The stress test follows it."""

    stress: StressValue
    modifiers: tuple[Modifier, ...] = ()

    @property
    def stakes(self) -> str:
        return f"On a failure, {PENALTY} to everything for a day, and a day more for each superior."

    def worth(self, result: TestResult) -> tuple[int, ...]:
        return (-result.grade.degrees_of_failure,)

    async def settle(self, table: Table, check: Check, result: TestResult) -> None:
        assert check.ego_id is not None
        days = result.grade.degrees_of_failure
        table.tell(Integrated(result, days))
        # The two tests are made together, so the first one's penalty starts after the second.
        await _stress_test(table, check.ego_id, self.stress, self.modifiers)
        if days:
            penalty = integration_penalty(table.now + days * DAY, INTEGRATING)
            table.save((await table.character(check.ego_id)).with_condition(penalty))


async def resleeving_tests(
    table: Table, ego_id: str, stress: StressValue = ORDINARY, modifiers: tuple[Modifier, ...] = ()
) -> None:
    """Roll both tests for a character who is already in the new morph."""
    character = await table.character(ego_id)
    if at_home := _at_home(character):
        title = f"{character.name} needs no Integration Test"
        table.tell(Notice(title, (at_home,), about=(character.who,)))
        await _stress_test(table, ego_id, stress, modifiers)
    else:
        check = _integration_check(character, modifiers)
        await roll_test(table, check, Integration(stress, modifiers))


async def prospects(
    table: Table, character: Character, modifiers: tuple[Modifier, ...]
) -> Prospects:
    """The tests that a character would face on waking in the morph that they are given."""
    integration = await forecast(table, _integration_check(character, modifiers), roller=character)
    stress = await forecast(table, _stress_check(character, modifiers), roller=character)
    return Prospects(None if _at_home(character) else integration.value, stress.value)


def integration_penalty(until: int, key: str) -> Condition:
    return Condition("Integration", {Stat.ALL_TESTS: PENALTY}, until, key=key)


def integration_check(ego_id: str, modifiers: tuple[Modifier, ...] = ()) -> Check:
    return Check(
        ego_id,
        Aptitude.SOM,
        label="Integration Test",
        modifiers=modifiers,
        situations=(Stat.RESLEEVING, Stat.INTEGRATION),
        spending=Spending.EGO_FLEX,
    )


def _integration_check(character: Character, modifiers: tuple[Modifier, ...]) -> Check:
    return integration_check(character.id, modifiers + _aversions(character) + _native(character))


def _stress_check(character: Character, modifiers: tuple[Modifier, ...]) -> Check:
    check = stress_check(character.id, modifiers + _aversions(character), Stat.RESLEEVING)
    return replace(check, label="Resleeving stress", spending=Spending.EGO_FLEX)


async def _stress_test(
    table: Table, ego_id: str, value: StressValue, modifiers: tuple[Modifier, ...]
) -> None:
    await stress_test(table, _stress_check(await table.character(ego_id), modifiers), value)


def _at_home(character: Character) -> str:
    """The trait, if there is one, that spares the Integration Test in this morph."""
    sparing = character.having(Stat.NO_INTEGRATION_TEST)
    return next((source.name for source in sparing if _fits(source, character)), "")


def _fits(source: Source, character: Character) -> bool:
    """Whether a trait's detail names this morph's model or category."""
    model = character.sleeve.model
    named = {fold(source.detail), fold(source.detail).removesuffix("s")}
    return bool(named & {fold(model.name), fold(model.category)})


def _aversions(character: Character) -> tuple[Modifier, ...]:
    sources = character.having(Stat.RESLEEVING_INTO)
    return tuple(
        Modifier(s.name, s.effects[Stat.RESLEEVING_INTO]) for s in sources if _fits(s, character)
    )


def _native(character: Character) -> tuple[Modifier, ...]:
    """An uplift or an infolife finds nothing exotic in their original morph."""
    profile, model = character.ego.profile, character.sleeve.model
    background = fold(profile.get("background", ""))
    original = profile.get("original morph")
    if background == "uplift" and original:
        native = character.catalog.morphs.get(original) is model
    else:
        native = background == "infolife" and model.category == "infomorph"
    return (Modifier("Original morph", -character.bonus(Stat.INTEGRATION)),) if native else ()

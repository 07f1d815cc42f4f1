"""The options of rolls and tests."""

from discord.app_commands import Namespace, Transform

from cogs.options.kinds import Suggested, Suggestions, among, chosen_character, exact_first
from cogs.options.lists import next_phrase
from rules.core.base.names import fold, suggest
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.dice import MAX_LENGTH
from rules.core.engine.table import Table
from rules.play.checks.calling import draft_of, testable
from rules.play.checks.claims import claim_label
from rules.play.checks.extras import EXTRAS
from rules.play.checks.formulas import Formula, read_formula
from rules.play.checks.preparing import prepare
from rules.play.rolls.odds import looks_like_dice
from rules.play.rolls.saved_rolls import reads_as_dice
from rules.play.roster.aliases import aliases
from rules.play.roster.finding import typed_names, visible

_COMMON_DICE = ("d100", "1d6", "1d10", "2d10")


async def _roller(table: Table, options: Namespace) -> Character | None:
    try:
        return await chosen_character(table, options)
    except Refusal:
        return None


def is_own_wording(typed: str) -> bool:
    """Whether a test is being typed that no list holds: one with a field, or with arithmetic."""
    return bool(typed.partition(":")[2].strip()) or read_formula(typed) != Formula(typed.strip())


async def _skills(table: Table, typed: str, options: Namespace) -> Suggestions:
    if typed.strip().lstrip("+-−").isdecimal():
        return [(f"{typed.strip()} · target number", typed.strip())]
    ratings = testable(await _roller(table, options), table)
    return [
        (name if ratings.get(name) is None else f"{name} · {ratings[name]}", name)
        for name in suggest(typed, ratings, or_new=is_own_wording(typed))
    ]


async def _saved(table: Table, typed: str, options: Namespace) -> Suggestions:
    roller = await _roller(table, options)
    saved = roller.ego.saved_rolls if roller else {}
    return [(f"{name} · {saved[name]}", name) for name in suggest(typed, saved)]


async def _dice(table: Table, typed: str, options: Namespace) -> Suggestions:
    saved = list(await _saved(table, typed, options))
    if not typed.strip():
        return [*saved, *among("", _COMMON_DICE)]
    # What is typed comes first unless it is part of a name, so that Enter never swaps it.
    is_partial = not reads_as_dice(typed) and any(fold(typed) in fold(n) for _, n in saved)
    return saved if is_partial else [*among("", [typed.strip()]), *saved]


async def _claims(table: Table, roller: Character | None, options: Namespace) -> list[str]:
    """What is on offer for the skill that has been chosen."""
    if roller is None or not options.skill:
        return []
    try:
        check = draft_of(table, roller, options.skill.partition(" · ")[0]).check
    except Refusal:
        return []
    with table.silently():
        claims = (await prepare(table, check)).claims
    return [f"with {claim_label(claim)}" for claim in claims if not claim.modifier.secret]


async def _extras(table: Table, typed: str, options: Namespace) -> Suggestions:
    roller = await _roller(table, options)
    claims = await _claims(table, roller, options)
    blanks = {
        "<bonus>": [],
        "<character>": [c.name for c in await visible(table) if not roller or c.id != roller.id],
        "<field>": [s.partition(": ")[2] for s in roller.ego.skills if s.startswith("Know")]
        if roller
        else [],
        "<merged fork>": [loss.of for loss in roller.ego.memory_losses] if roller else [],
    }
    plain, filled = list[str](), list[str]()
    for example in (example for kind in EXTRAS for example in kind.examples):
        blank = next((blank for blank in blanks if blank in example), "")
        if blank:
            filled += (example.replace(blank, word) for word in blanks[blank])
        else:
            plain.append(example)
    return next_phrase(typed, claims + plain + filled)


async def _opponents(table: Table, typed: str, _: Namespace) -> Suggestions:
    name, colon, skill = typed.partition(":")
    if typed.strip().isdecimal():
        return [(f"{typed.strip()} · a fixed target", typed.strip())]
    if colon:
        return among(
            "",
            (
                f"{name}: {s}"
                for s in suggest(skill, testable(None, table), or_new=is_own_wording(skill))
            ),
        )
    known = dict.fromkeys([*await aliases(table), *typed_names(await visible(table))])
    return [(f"{n} (add “: skill” for another skill)", n) for n in suggest(name, known)]


async def _subjects(table: Table, typed: str, options: Namespace) -> Suggestions:
    if looks_like_dice(typed):
        return among("", [typed.strip()])
    skills = await _skills(table, typed, options)
    saved = await _saved(table, typed, options)
    return [*skills, *saved] if is_own_wording(typed) else exact_first(typed, [*skills, *saved])


SkillOption = Transform[str, Suggested(_skills)]
DiceOption = Transform[str, Suggested(_dice, longest=MAX_LENGTH)]
ExtrasOption = Transform[str, Suggested(_extras, longest=400)]
Opponent = Transform[str, Suggested(_opponents)]
OddsSubject = Transform[str, Suggested(_subjects)]
SavedName = Transform[str, Suggested(_saved)]

"""A test as a player calls it: from typed words to a roll."""

import re

from rules.core.base.names import clean, did_you_mean, fold, match
from rules.core.base.refusal import Refusal
from rules.core.characters.character import Character
from rules.core.characters.limits import MAX_LINE
from rules.core.characters.skills import (
    all_skill_names,
    aptitude_named,
    network_named,
    skill_meant,
    skill_total,
)
from rules.core.characters.terms import Aptitude, Network
from rules.core.engine.events import Visibility
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Spend
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import apply_extras, specialize
from rules.play.checks.flow import roll_test
from rules.play.checks.formulas import Formula, number_in, read_formula
from rules.play.checks.opposed import oppose
from rules.play.checks.preparing import forecast
from rules.play.roster.aliases import targeted
from rules.play.roster.finding import acting


async def read_test(
    table: Table,
    skill: str,
    *,
    modifier: int = 0,
    character: str | None = None,
    visibility: Visibility = Visibility.PUBLIC,
    spend: Spend | None = None,
    extras: str = "",
    against: str | None = None,
) -> Draft:
    """Read a test as it was typed.

    A bare number is nobody's test, unless a character is named or a point is spent.
    """
    skill, _, comment = skill.partition(" #")
    number = number_in(skill)
    anonymous = number is not None and character is None and spend is None
    if not (anonymous or table.in_server):
        raise Refusal(
            "Characters and their pools are kept by server. Here, give a number alone, such as 60."
        )
    roller = None if anonymous else await acting(table, character)
    if roller and number is None:
        draft = draft_of(table, roller, skill)
    else:
        draft = Draft(table, Check(roller.id if roller else None, base=number), roller)
    if roller and roller.ego.serves and (await forecast(table, draft.check)).defaulting:
        raise Refusal(
            f"{roller.name} lacks {draft.check.skill}, and an ALI can't default. "
            "/character set gives it a skill."
        )
    if comment.strip():
        draft.remark(clean(comment, "comment", MAX_LINE))
    draft.add("Modifier", modifier)
    draft.spend = spend
    draft.opposition = await _opposition(table, against, draft.check) if against else None
    table.set_visibility(visibility, *([roller.ego] if roller else []))
    await apply_extras(draft, extras)
    return draft


async def make_test(table: Table, draft: Draft) -> None:
    if draft.opposition:
        await oppose(table, draft.check, draft.opposition, spend=draft.spend, task=draft.task)
    else:
        await roll_test(table, draft.check, spend=draft.spend, task=draft.task)


def draft_of(table: Table, character: Character, typed: str) -> Draft:
    """The test of a skill, an aptitude or a network, with any arithmetic: "Fray/2 + 10".

    "Guns (Pistols)" adds the specialization.
    """
    skills = character.ego.skills
    is_held = typed.strip().casefold() in map(str.casefold, skills)  # As "Know: Catch-22" may be.
    formula = Formula(typed) if is_held else read_formula(typed)
    specialized = {f"{n} ({s.specialization})": n for n, s in skills.items() if s.specialization}
    found = match(formula.subject, specialized)
    subject = specialized[found] if found else _subject(character, formula.subject)
    base = _multiple(character, subject, formula.times) if formula.times else None
    draft = Draft(table, Check(character.id, subject, base, halved=formula.halved), character)
    if found:
        specialize(draft)
    if formula.modifier:
        draft.add("Modifier", formula.modifier)
    return draft


def testable(character: Character | None, table: Table) -> dict[str, int | None]:
    """All that can be tested, a character's own skills first, each with its rating if known."""
    names = [aptitude.name for aptitude in Aptitude] + all_skill_names(table.catalog)
    if character is None:
        return dict.fromkeys([*names, *Network])
    ego = character.ego
    ratings: dict[str, int | None] = {}
    for name, skill in sorted(ego.skills.items(), key=lambda item: -item[1].total):
        ratings[name] = skill.total
        if skill.specialization:
            ratings[f"{name} ({skill.specialization})"] = skill.total + 10
    ratings |= {aptitude.name: 3 * score for aptitude, score in character.aptitudes.items()}
    ratings |= {network.value: ego.rep_in_use.get(network, 0) for network in Network}
    return ratings | {n: skill_total(ego, n, table.catalog) for n in names if n not in ratings}


def _subject(character: Character, typed: str) -> str:
    if subject := aptitude_named(typed) or network_named(typed):
        return subject.value
    catalog, trained = character.catalog, list(character.ego.skills)
    # A field alone will do where it is unambiguous: "Psychosurgery".
    for names in (trained, all_skill_names(catalog)):
        fitting = [n for n in names if fold(typed) in (fold(n), fold(n.rpartition(":")[2]))]
        if len(fitting) == 1:
            return fitting[0]
    family = catalog.skills.get(typed.partition(":")[0])
    if family is None:
        near = did_you_mean(typed, [*trained, *all_skill_names(catalog)])
        raise Refusal(f"“{typed}” is not a skill, an aptitude, a rep network or a number.{near}")
    if not family.fields and fold(typed) != fold(family.name) and "(" in typed:
        raise Refusal(f"{character.name} has no such specialization in {family.name}.")
    return skill_meant(typed, catalog, trained)


def _multiple(character: Character, subject: str, times: int) -> int:
    if aptitude := aptitude_named(subject):
        return character.aptitudes[aptitude] * times
    raise Refusal(f"Only an aptitude is multiplied, as in WIL x 3. {subject} is a total already.")


async def _opposition(table: Table, typed: str, check: Check) -> Check:
    """Read "50", "Hex" for the same skill, or "Hex: Kinesics"."""
    if (number := number_in(typed)) is not None:
        return Check(None, base=number, label="Opposition")
    cuts = [gap.start() for gap in re.finditer(r"[\s:,]+|$", typed)]
    for cut in reversed(cuts):
        try:
            opponent = await targeted(table, typed[:cut])
        except Refusal:
            continue
        if opponent.id == check.ego_id:
            raise Refusal("A character can't oppose themself.")
        if opponent.incognito:  # A refusal must not give away their skills.
            opponent = opponent.with_ego(skills={})
        skill = typed[cut:].strip(" :,") or check.skill
        if not skill:
            raise Refusal(f"Say what {opponent.name} tests, as in “{opponent.name}: Perceive”.")
        return draft_of(table, opponent, skill).check
    await targeted(table, typed.partition(":")[0])  # Refuses, with the near misses.
    raise Refusal("Oppose a number, or a character and a skill, as in “Hex: Kinesics”.")

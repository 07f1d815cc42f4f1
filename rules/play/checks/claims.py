"""Modifiers that depend on the story: which are on offer for a test, and taking them up."""

import zlib
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.core.base.bonuses import PHYSICAL_ACTIONS, REP, AptBonus
from rules.core.base.names import fold
from rules.core.characters.character import Character, Source
from rules.core.characters.effects import Stat
from rules.core.characters.skills import aptitude_named, family_of, network_named
from rules.core.characters.terms import Pool
from rules.core.engine.answers import Answer
from rules.core.engine.events import Button, Choice, Menu, Option
from rules.core.engine.table import Table
from rules.play.checks.check import Check, Claim, Modifier, TestResult, capped
from rules.play.checks.drafts import Draft
from rules.play.checks.grading import grade
from rules.play.checks.subjects import aptitude_of, is_skill_test

CLAIM = "claim"
_MOST_OFFERED = 25

SITUATIONS: dict[str, tuple[str, tuple[str, ...]]] = {
    Stat.FEAR: ("against fear", ("WIL", "Stress test")),
    Stat.PAIN: ("against pain", ("SOM", "WIL")),
    Stat.RESIST_DRUGS: ("against disease, drugs or toxins", ("SOM", "WIL")),
    Stat.CRAVING: ("against a craving", ("WIL",)),
    Stat.RECALL: ("to recall a memory", ("COG",)),
    Stat.SURPRISE: ("against surprise", ("Perceive",)),
    Stat.THWARTED: ("while it is thwarted", ()),
}
"""When, and on which tests, an effect is offered if no rule has said that its situation holds."""


def touches(bonus: AptBonus, check: Check, roller: Character) -> bool:
    """Whether a bonus could bear on a test."""
    names = [REP if network_named(check.skill) else check.skill]
    if is_skill_test(check):
        family = family_of(check.skill, roller.catalog)
        names += [family.name, *family.types]
    elif check.label and aptitude_named(check.skill):
        return not bonus.to or check.label in bonus.to
    if (aptitude := aptitude_of(check, roller)) and aptitude.pool is Pool.VIGOR:
        names.append(PHYSICAL_ACTIONS)
    return not bonus.to or not set(map(fold, names)).isdisjoint(map(fold, bonus.to))


def offer(draft: Draft, name: str, bonus: AptBonus, *, secret: bool = False) -> None:
    """Put a bonus on offer, if it touches the test and nothing of that name counts already."""
    check = draft.check
    taken = (fold(modifier.name) == fold(name) for modifier in check.modifiers)
    if not check.wounds_only and touches(bonus, check, draft.roller) and not any(taken):
        draft.claims.append(Claim(Modifier(name, bonus.value, secret), bonus.when, not bonus.to))


async def offer_from_the_sheets(table: Table, draft: Draft) -> None:
    """Offer the roller's own bonuses, and those that an opponent puts on tests against them."""
    if draft.character is None:
        return
    for source in _known_sources(table, draft.character):
        for bonus in _own_bonuses(source, draft.check):
            offer(draft, source.name, bonus, secret=source.secret)
    other = draft.opposition.ego_id if draft.opposition else draft.check.opponent
    if other and not (opponent := await table.character(other)).ego.alias:
        for source in opponent.sources:
            for bonus in source.bonuses:
                if bonus.against and not source.secret:
                    offer(draft, source.name, bonus)


def _known_sources(table: Table, roller: Character) -> Iterable[Source]:
    """The sources that the actor knows of.

    A player can't claim what is kept from them, and so confirm a guess.
    """
    if table.is_gm or not any(source.secret for source in roller.sources):
        return roller.sources
    return roller.without_secrets().sources


def _own_bonuses(source: Source, check: Check) -> Iterator[AptBonus]:
    yield from (bonus for bonus in source.bonuses if not bonus.against)
    for effect, value in source.effects.items():
        if effect in SITUATIONS and effect not in check.situations:
            yield AptBonus(value, *SITUATIONS[effect])


def claim_choices(claims: tuple[Claim, ...], verb: str) -> tuple[Choice, ...]:
    """A button for one claim, or a menu from which to pick any of several."""
    options = tuple(
        Option(_key(claim), claim_label(claim), claim.when) for claim in claims[:_MOST_OFFERED]
    )
    if len(options) == 1:
        return (Button(f"{CLAIM}-{options[0].value}", f"{verb} {options[0].label}"),)
    return (Menu(CLAIM, f"{verb}…", options, most=len(options)),) if options else ()


def claim_label(claim: Claim) -> str:
    return f"{claim.modifier.name} {claim.modifier.value:+}".replace(" -", " −")


def chosen(claims: tuple[Claim, ...], answer: Answer) -> tuple[Modifier, ...]:
    """The modifiers that were picked. Of two with one name, the later counts."""
    keys = {*answer.values, answer.key.removeprefix(f"{CLAIM}-")}
    return _one_of_each(claim for claim in claims if _key(claim) in keys)


def extremes(claims: tuple[Claim, ...]) -> tuple[tuple[Modifier, ...], ...]:
    """All the bonuses together, and all the penalties."""
    return tuple(_one_of_each(c for c in claims if sign * c.modifier.value > 0) for sign in (1, -1))


def with_claimed(result: TestResult, modifiers: tuple[Modifier, ...]) -> TestResult:
    """The same roll, against a target that counts those modifiers too."""
    names, was = {modifier.name for modifier in modifiers}, result.target
    left = tuple(claim for claim in was.claims if claim.modifier.name not in names)
    target = replace(was, modifiers=capped((*was.modifiers, *modifiers)), claims=left)
    regraded = grade(result.roll, target.value, defaulting=target.defaulting)
    return replace(result, target=target, grade=regraded)


def _one_of_each(claims: Iterable[Claim]) -> tuple[Modifier, ...]:
    return tuple({claim.modifier.name: claim.modifier for claim in claims}.values())


def _key(claim: Claim) -> str:
    return f"{zlib.crc32(f'{claim_label(claim)} {claim.when}'.encode()):x}"

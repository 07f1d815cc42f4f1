"""From a Foundry actor to a character, with each bonus counted once.

Foundry holds a bonus as an effect on an item, as a number typed into the sheet, or already added
to the morph's stats. The catalog gives the same bonus by name. So the actor is first read with
the catalog's bonuses alone, and then only what the file has beyond them is added.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from data.sheets.foundry_draft import ActorDraft
from data.sheets.foundry_morphs import Bonus, MorphDraft
from data.sheets.yaml_import import recruit_from
from rules.core.base.names import fold
from rules.core.base.refusal import listed
from rules.core.characters import points
from rules.core.characters.character import Character
from rules.core.characters.effects import Stat, effect_label
from rules.core.characters.limits import MAX_FLEX, MAX_LINE
from rules.core.characters.morph import Morph
from rules.core.characters.recruit import Recruit
from rules.core.characters.terms import POOLS, Pool

TYPED = "Sheet modifiers"
_MORPH_STATS = frozenset({*POOLS, Stat.DURABILITY})


def recruit_of(draft: ActorDraft, now: int) -> Recruit:
    """The draft, through the checks and limits of a sheet file."""
    sheet = draft.sheet()
    by_name = _recruit(sheet, draft, now)
    sheet["conditions"] = [*_conditions(draft, _character(by_name, draft))]
    stock = _recruit(sheet, draft, now)
    if draft.morph:
        sheet["morph"] = _with_numbers(draft.morph, _character(stock, draft), draft.bonuses, draft)
    sheet["stored_morphs"] = [
        _with_numbers(given, _alone(morph, stock, draft), given.bonuses, draft)
        for given, morph in zip(draft.stored, stock.stored, strict=True)
    ]
    final = _recruit(sheet, draft, now)
    character = _character(final, draft)
    for pool, spent in draft.spent.items():
        if (taken := min(spent, points.gauge(character, pool).left)) > 0:
            character = points.spend(character, pool, taken)
    if left := dict.fromkeys(what[:MAX_LINE] for what in draft.left_behind):
        draft.notes.append(f"Not brought over: {'; '.join(left)}.")
    notes = tuple(dict.fromkeys((*draft.notes, *final.notes)))
    return replace(final, ego=character.ego, morph=character.morph, notes=notes)


def stated_pool(draft: ActorDraft, pool: Pool) -> int:
    """A pool's maximum as Foundry shows it."""
    own = draft.morph.pools.get(pool, 0) if draft.morph else 0
    return own + _total(draft.bonuses, pool) + (draft.ego_flex if pool is Pool.FLEX else 0)


def _recruit(sheet: dict[str, object], draft: ActorDraft, now: int) -> Recruit:
    return recruit_from(_as_typed(msgspec.to_builtins(sheet)), draft.catalog, now)


def _as_typed(value: object) -> object:
    """Numbers as text, which is how they come from a YAML file."""
    if isinstance(value, dict):
        return {key: _as_typed(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_as_typed(part) for part in value]
    return None if value is None else str(value)


def _character(recruit: Recruit, draft: ActorDraft) -> Character:
    return Character(recruit.ego, recruit.morph, draft.catalog)


def _alone(morph: Morph, recruit: Recruit, draft: ActorDraft) -> Character:
    """A stored morph, under an ego that adds nothing to it but Flex."""
    return Character(replace(recruit.ego, traits=(), conditions=()), morph, draft.catalog)


def _total(bonuses: list[Bonus], effect: str) -> int:
    total = sum(bonus.amount for bonus in bonuses if bonus.effect == effect)
    return min(total, points.MAX_BONUS) if effect in POOLS else total


def _conditions(draft: ActorDraft, character: Character) -> Iterator[dict[str, object]]:
    """Bonuses that the catalog does not give, each under the name of its source."""
    stated: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for bonus in draft.bonuses:
        in_morph = bonus.effect in _MORPH_STATS and (bonus.of_morph or not bonus.source)
        if not (in_morph and draft.morph):
            stated[bonus.source][bonus.effect] += bonus.amount
    passing = {bonus.source for bonus in draft.bonuses if bonus.passing}
    typed = stated.pop("", Counter())
    given = Counter({effect: character.bonus(effect) for effect in typed})
    for source, effects in stated.items():
        if not draft.knows(source):
            yield from _condition(source, effects, draft, passing=source in passing)
            continue
        for effect, amount in effects.items():
            book = _given_by(source, effect, character)
            given[effect] -= book
            if book != amount and effect not in _MORPH_STATS:
                draft.notes.append(
                    f"{source} gives {_worded(effect, amount)} in Foundry. "
                    + (f"Here it gives {book:+}." if book else "Here, add that where it applies.")
                )
    beyond = {effect: _beyond(amount, given[effect]) for effect, amount in typed.items()}
    yield from _condition(TYPED, beyond, draft, passing=False)


def _given_by(source: str, effect: str, character: Character) -> int:
    name = fold(source.partition("(")[0])
    return sum(
        found.effects[effect]
        for found in character.having(effect)
        if fold(found.name.partition("(")[0]).rstrip("0123456789") == name
    )


def _beyond(typed: int, given: int) -> int:
    """The part of a typed modifier that is not the catalog's bonus, entered by hand."""
    return max(0, typed - max(0, given)) if typed > 0 else min(0, typed - min(0, given))


def _condition(
    name: str, effects: dict[str, int], draft: ActorDraft, *, passing: bool
) -> Iterator[dict[str, object]]:
    if effects := {effect: amount for effect, amount in effects.items() if amount}:
        until = "their next recharge" if passing else "a GM ends it with /gm end-effect"
        words = listed(_worded(effect, amount) for effect, amount in effects.items())
        draft.notes.append(f"The effect “{name}” keeps Foundry's {words}, until {until}.")
        key = f"foundry: {name}"
        yield {"name": name, "effects": effects, "ends_at_recharge": passing, "key": key}


def _worded(effect: str, amount: int) -> str:
    words = (word if word.isupper() else word.title() for word in effect_label(effect).split())
    return f"{amount:+} {' '.join(words)}"


def _with_numbers(
    given: MorphDraft, stock: Character, bonuses: list[Bonus], draft: ActorDraft
) -> dict[str, object]:
    """The morph, with whatever it takes for Durability and pools to come out as in Foundry."""
    body = stock.sleeve
    block, pools, odd = given.block(), {}, []
    durability = given.durability + _total(bonuses, Stat.DURABILITY)
    known = draft.catalog.morphs.get(given.model) is not None
    if given.durability and (durability != stock.durability or not known):
        block["durability"] = max(1, durability - stock.bonus(Stat.DURABILITY))
        odd.append(f"Durability {durability} (not {stock.durability})")
    for pool in POOLS:
        rating = points.gauge(stock, pool).rating
        stated = given.pools.get(pool, 0) + _total(bonuses, pool)
        stated += draft.ego_flex if pool is Pool.FLEX else 0
        if stated == rating:
            continue
        if known and pool is Pool.FLEX and 0 < stated - rating <= MAX_FLEX:
            block["extra_flex"] = stated - rating
            continue
        own = body.pool(pool) + stated - rating
        pools[pool] = max(0, own)
        if own < 0:
            draft.notes.append(
                f"{pool.label} is {stated} in Foundry, but ware, traits and sleights "
                f"alone give {stated - own} here."
            )
        else:
            odd.append(f"{pool.label} {stated} (not {rating})")
    if known and odd:
        draft.notes.append(
            f"Kept from Foundry, though unusual for the {given.model}: {listed(odd)}."
        )
    if known and given.kind and given.kind is not body.kind:
        draft.notes.append(
            f"Foundry calls the {given.model} “{given.kind}”. Here it is “{body.kind}”, as printed."
        )
    return block | {"pools": pools}

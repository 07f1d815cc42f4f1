"""The circumstances of an attack, as extras."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from msgspec.structs import replace

from rules.core.base.lists import items_in
from rules.core.base.refusal import Refusal
from rules.core.gear.dv import NOTATION, Dv, read_dv
from rules.play.checks.drafts import Draft
from rules.play.checks.extras import EXTRAS, Extra, Vocabulary, apply_extras
from rules.play.health.conditions import Ailment, suffers
from rules.table.combat.attacks import Called
from rules.table.combat.firing import CLOSE, POINT_BLANK, Mode, Shot
from rules.table.combat.weapons import is_bare_handed, is_melee

SIZES = {"very small": -30, "small": -10, "medium": 0, "large": 10, "very large": 30}
COVER = {"minor": -10, "moderate": -20, "major": -30}
MAX_EXTRA_WEAPONS = 3
_ORDINALS = {"second": 2, "third": 3, "fourth": 4}
EXTRA_WEAPONS_WORDS = r"(?:(\d) )?extra weapons?"
REACH_WORDS = r"reach(?: \+?(\d\d))?"


class Maneuver(StrEnum):
    """An attack that takes the place of the usual roll and defense."""

    CHOKE = "choke"
    CRUSH = "crush"
    THROW = "throw"
    LET_GO = "let go"
    BREAK_FREE = "break free"
    REVERSE = "reverse the hold"
    EXECUTE = "killing blow"


_CALLS = {
    "armor": Called.ARMOR,
    "disarm": Called.DISARM,
    "knockdown": Called.KNOCKDOWN,
    "knock down": Called.KNOCKDOWN,
    "redirect": Called.REDIRECT,
    "eyes": Called.BLIND,
}
_GRAB = "grapple"
_BARE_HANDED = {_GRAB, *Maneuver} - {Maneuver.EXECUTE}


@dataclass(kw_only=True)
class AttackDraft(Draft):
    """An attack, as its extras build it up."""

    shot: Shot
    mode: Mode | None
    dice: list[Dv] = field(default_factory=list)
    reach: int | None = None
    target_size: str = ""
    extra_weapons: int = 0
    called: Called | None = None
    maneuver: Maneuver | None = None
    is_fitted: bool = False  # The weapon was made for a small morph.
    is_touch: bool = False
    is_aggressive: bool = False
    may_miss: bool = False
    is_located: bool = False  # An unseen target, found by another sense.


RANGED, MELEE, ANY = (Vocabulary[AttackDraft]() for _ in range(3))


def is_wrestling(typed: str) -> bool:
    """Whether those extras are for bare hands, whatever weapon is in them."""
    return any(" ".join(extra.lower().split()) in _BARE_HANDED for extra in items_in(typed))


def attack_extras(*, melee: bool) -> list[Extra[AttackDraft]]:
    return [*(MELEE if melee else RANGED), *ANY, *EXTRAS]


async def read_circumstances(draft: AttackDraft, typed: str) -> None:
    melee = is_melee(draft.shot.weapon)
    known = attack_extras(melee=melee)
    for phrase in (" ".join(phrase.split()) for phrase in items_in(typed)):
        if _is_among(RANGED if melee else MELEE, phrase) and not _is_among(known, phrase):
            raise Refusal(
                f"“{phrase}” is for a {'ranged' if melee else 'melee'} attack, and this one is "
                f"with {draft.shot.weapon.name}. The weapon option picks another."
            )
    await apply_extras(draft, typed, known)
    if draft.task:
        raise Refusal("An attack is a complex action. Leave out the task.")


def _is_among(extras: Iterable[Extra[AttackDraft]], phrase: str) -> bool:
    return any(extra.pattern.fullmatch(phrase) for extra in extras)


def _plain(vocabulary: Vocabulary[AttackDraft], pattern: str, name: str, value: int) -> None:
    @vocabulary.extra(pattern, name.lower())
    async def read(draft: AttackDraft, _: re.Match[str]) -> None:
        draft.add(name, value)


@RANGED.extra(r"(?:(quick)|(full|complex)) aim|aim(?:ed|ing)?", "quick aim", "full aim")
async def _aim(draft: AttackDraft, found: re.Match[str]) -> None:
    if found[2]:
        draft.add("Full aim", 30)
    elif draft.mode in (None, Mode.SINGLE):
        draft.add("Quick aim", 10)
    else:
        raise Refusal("A quick aim helps only a single shot. A full aim helps any.")


@RANGED.extra(r"sweep(?:ing)?(?: fire)?", "sweeping fire")
async def _sweeping(draft: AttackDraft, _: re.Match[str]) -> None:
    if draft.shot.weapon.category != "beam":
        raise Refusal("Only a beam weapon can sweep onto a target that it has just missed.")
    draft.add("Sweeping fire", 10)


@RANGED.extra(r"(minor|moderate|major) cover", *(f"{degree} cover" for degree in COVER))
async def _cover(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.add(f"{found[1].capitalize()} cover", COVER[found[1].lower()])


@RANGED.extra(r"prone(?: target)?", "prone target")
async def _prone(draft: AttackDraft, _: re.Match[str]) -> None:
    if draft.shot.meters < CLOSE:
        draft.remark(f"A prone target is no harder to hit within {CLOSE} m.")
    else:
        draft.add("Prone target", -10)


@RANGED.extra(r"in melee", "in melee")
async def _in_melee(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.add("In melee", -30 if "long" in draft.shot.weapon.traits else -10)


_plain(RANGED, r"(?:from|in) cover", "From cover", -10)
_plain(RANGED, r"no (?:smartlink|laser sight)", "No smartlink", -10)
_plain(RANGED, r"indirect(?: fire)?", "Indirect fire", -20)
_plain(RANGED, r"unbraced", "Unbraced", -20)


@RANGED.extra(r"(second|third|fourth) (?:weapon|gun)", "second weapon", "third weapon")
async def _further_weapon(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.add(f"{found[1].capitalize()} weapon", -20 * (_ORDINALS[found[1].lower()] - 1))


@RANGED.extra(r"(\d{1,2}(?:\.\d{1,3})?) ?g|zero[ -]?g|microgravity", "0.5 g", "zero g")
async def _gravity(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.shot = replace(draft.shot, gravity=Fraction(found[1] or 0))


@RANGED.extra(r"vacuum", "vacuum")
async def _vacuum(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.shot = replace(draft.shot, vacuum=True)


@MELEE.extra(r"charg(?:e|ing)", "charge")
async def _charge(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.add("Charging", -10)
    draft.dice.append(Dv(d6=1, name="Charging"))


@MELEE.extra(r"aggressive(?: (?:to )?hit| (?:for )?(damage))?", "aggressive", "aggressive damage")
async def _aggressive(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.is_aggressive = True
    if found[1]:
        draft.dice.append(Dv(d10=1, name="Aggressive"))
    else:
        draft.add("Aggressive", 10)


@MELEE.extra(r"touch(?:[ -]only)?", "touch")
async def _touch(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.is_touch = True
    draft.add("Touch only", 20)


@MELEE.extra(rf"{REACH_WORDS}|(no) reach", "reach", "reach 20", "no reach")
async def _reach(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.reach = 0 if found[2] else int(found[1] or 10)


@MELEE.extra(EXTRA_WEAPONS_WORDS, "1 extra weapon", "2 extra weapons")
async def _extra_weapons(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.extra_weapons = int(found[1] or 1)


_plain(ANY, r"full move|running", "Full move", -20)
_plain(ANY, r"superior position", "Superior position", 20)


@ANY.extra(r"one[ -]hand(?:ed)?", "one-handed")
async def _one_handed(draft: AttackDraft, _: re.Match[str]) -> None:
    if SIZES[draft.roller.sleeve.size] <= 0:
        draft.add("One-handed", -20)


@ANY.extra(r"fitted", "fitted")
async def _fitted(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.is_fitted = True


@ANY.extra(r"blind", "blind")
async def _blind(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.is_located = True
    if not suffers(draft.roller, Ailment.BLINDED):
        draft.add("Blind", -30)


@ANY.extra(r"(very )?poor visibility", "poor visibility", "very poor visibility")
async def _visibility(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.add("Poor visibility", -20 if found[1] else -10)


@ANY.extra(r"50 ?% miss", "50% miss")
async def _may_miss(draft: AttackDraft, _: re.Match[str]) -> None:
    draft.may_miss = True


@ANY.extra(
    rf"called(?: shot)?|(?:called(?: shot)?:? (?:at |to )?)?(?:the )?({'|'.join(_CALLS)})",
    *("called shot at armor", "disarm", "knockdown", "redirect", "called shot at eyes"),
    "called shot",
)
async def _called_shot(draft: AttackDraft, found: re.Match[str]) -> None:
    weapon = draft.shot.weapon
    if weapon.area and not (weapon.area == "cone" and draft.shot.meters <= POINT_BLANK):
        raise Refusal("An area attack can't be a called shot, but for a cone within 2 m.")
    called = _CALLS.get((found[1] or "").lower(), Called.EFFECT)
    _call(draft, Called.EFFECT if called is Called.BLIND and "Laser" not in weapon.name else called)
    draft.add("Called shot", -10)


@ANY.extra(_GRAB, _GRAB)
async def _grapple(draft: AttackDraft, _: re.Match[str]) -> None:
    if not is_melee(draft.shot.weapon):
        raise Refusal("A grapple is a melee attack. Leave out the weapon.")
    _call(draft, Called.GRAPPLE)


def _call(draft: AttackDraft, called: Called) -> None:
    if draft.called:
        raise Refusal("An attack is one called shot or a grapple, and no more.")
    draft.called = called


@ANY.extra(f"({'|'.join(Maneuver)})|coup de gr[aâ]ce", *map(str, Maneuver))
async def _maneuver(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.maneuver = Maneuver(found[1].lower()) if found[1] else Maneuver.EXECUTE
    if draft.maneuver is not Maneuver.EXECUTE and not is_bare_handed(draft.shot.weapon):
        raise Refusal(f"“{draft.maneuver}” is done unarmed. Leave out the weapon.")


@ANY.extra(f"({'|'.join(SIZES)})(?: target)?", *(f"{size} target" for size in SIZES))
async def _target_size(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.target_size = found[1].lower()


@ANY.extra(rf"DV ?([+-] ?{NOTATION})|([+-] ?{NOTATION}) ?DV", "DV +1d6")
async def _more_damage(draft: AttackDraft, found: re.Match[str]) -> None:
    draft.dice.append(read_dv(found[1] or found[2], "Extra"))

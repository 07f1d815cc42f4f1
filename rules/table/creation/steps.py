"""The steps of guided creation. Which of them apply depends on what has been chosen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial

from rules.identity.morphs import basket
from rules.table.creation import choosing, spending
from rules.table.creation.audit import MAX_FROM_NEGATIVE_TRAITS, MOTIVATIONS, REP_CAP
from rules.table.creation.budget import POINTS_PER_CP
from rules.table.creation.build import SKILL_CAP, Build
from rules.table.creation.build_menus import BuildMenu, MenuGroup
from rules.table.rez.purchases import FLEX_COST

FIELDS_AT_ONCE = 3  # A message has five rows, and the steps and the buttons take two.


class SheetPart(StrEnum):
    """The parts of a sheet that a step can show."""

    APTITUDES = auto()
    SKILLS = auto()
    REP = auto()
    TRAITS = auto()
    PSI = auto()
    PERSONA = auto()
    MORPH = auto()
    GEAR = auto()


@dataclass(frozen=True)
class GuideStep:
    """One screen: its advice, the parts of the sheet that it shows, and its menus."""

    title: str
    hint: str
    shows: tuple[SheetPart, ...]
    menus: Callable[[Build], Sequence[BuildMenu | MenuGroup]] = lambda _: ()


def steps_of(build: Build) -> list[GuideStep]:
    return [*_choices(build), *_psi(build), *_points(build), *_outfit(build), _REVIEW]


def _choices(build: Build) -> Iterator[GuideStep]:
    yield GuideStep(
        "Background, career and interest",
        "Pick one of each: they give your skills. Later, Customization Points (CP) buy extras "
        "and Morph Points (MP) a body. At any step, “Roll the rest” leaves what is open to dice.",
        (SheetPart.SKILLS,),
        choosing.past,
    )
    yield GuideStep(
        "Faction, aptitudes and gear",
        "Your career brings a second gear pack.",
        (SheetPart.APTITUDES, SheetPart.SKILLS),
        choosing.outlook,
    )
    slots = [slot for slot in build.slots if slot.is_choice]
    pages = range(0, len(slots), FIELDS_AT_ONCE)
    for page, start in enumerate(pages, 1):
        yield GuideStep(
            f"Fields ({page} of {len(pages)})",
            "Pick a field for each. For one of your own, use /new set.",
            (SheetPart.SKILLS,),
            partial(choosing.fields, slots[start : start + FIELDS_AT_ONCE]),
        )
    yield GuideStep(
        "Morph",
        "Pick a kind, then a morph. It costs Morph Points (MP).",
        (SheetPart.MORPH,),
        choosing.morph,
    )
    yield GuideStep(
        "Motivations and languages",
        f"Pick {MOTIVATIONS} motivations, and your languages; an extra one costs 1 CP. "
        "For your own, use /new set.",
        (SheetPart.PERSONA,),
        choosing.persona,
    )


def _psi(build: Build) -> Iterator[GuideStep]:
    need = (
        "Your packages make you an async."
        if build.must_be_async
        else "Skip this unless you are an async."
    )
    yield GuideStep("Psi", f"{need} Psi needs a biological brain.", (SheetPart.PSI,), choosing.psi)
    if not build.character.psi_level:
        return
    if build.ego.psi.strain:
        hint = "These come with the sub-strain, and cost or give no CP."
        yield GuideStep("Sub-strain", hint, (SheetPart.PSI, SheetPart.TRAITS), choosing.onset)
    yield GuideStep("Sleights", "Each costs 1 CP.", (SheetPart.PSI,), choosing.sleights)


def _points(build: Build) -> Iterator[GuideStep]:
    yield GuideStep(
        "Aptitudes and Flex",
        f"Move points freely. An extra point costs 1 CP, and a point of Flex {FLEX_COST}.",
        (SheetPart.APTITUDES,),
        spending.aptitudes,
    )
    yield GuideStep(
        "Skills",
        f"Pick a skill, then its new total, up to {SKILL_CAP}. Points that your packages put "
        f"past that are free to place. 1 CP buys {POINTS_PER_CP} more.",
        (SheetPart.SKILLS,),
        spending.skills,
    )
    if spending.specializations(build)[0].contents:
        yield GuideStep(
            "Specializations", "Each costs 1 CP.", (SheetPart.SKILLS,), spending.specializations
        )
    hint = f"Pick a network, then its score, up to {REP_CAP}. 1 CP buys {POINTS_PER_CP} more."
    yield GuideStep("Rep", hint, (SheetPart.REP,), spending.rep)
    yield GuideStep(
        "Ego traits",
        f"Negative ones give up to {MAX_FROM_NEGATIVE_TRAITS} CP. "
        "For one with a detail, such as Enemy (Cognite), use /new set.",
        (SheetPart.TRAITS,),
        spending.ego_traits,
    )


def _outfit(build: Build) -> Iterator[GuideStep]:
    if build.plan.morph:
        hint = f"Every {basket.FLEX_COST} MP left over become a point of Flex."
        yield GuideStep(
            "Ware and gear", hint, (SheetPart.MORPH, SheetPart.GEAR), spending.equipment
        )
        hint = f"Negative ones give up to {MAX_FROM_NEGATIVE_TRAITS} MP."
        yield GuideStep("Morph traits", hint, (SheetPart.MORPH,), spending.morph_traits)


_REVIEW = GuideStep("Review", "CP that are left over are kept as Rez.", tuple(SheetPart))

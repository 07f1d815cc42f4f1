"""The steps of guided creation. Which of them apply depends on what has been chosen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial

from rules.creation import choosing, spending
from rules.creation.audit import MAX_FROM_NEGATIVE_TRAITS, MOTIVATIONS, REP_CAP
from rules.creation.budget import POINTS_PER_CP
from rules.creation.build import SKILL_CAP, Build
from rules.creation.dials import Dial, Drawer
from rules.morphs import bill
from rules.rez.purchases import FLEX_COST

FIELDS_AT_ONCE = 3  # A message has five rows, and the steps and the buttons take two.


class Part(StrEnum):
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
class Step:
    """One screen: its advice, the parts of the sheet that it shows, and its menus."""

    title: str
    hint: str
    shows: tuple[Part, ...]
    menus: Callable[[Build], Sequence[Dial | Drawer]] = lambda _: ()


def steps_of(build: Build) -> list[Step]:
    return [*_choices(build), *_psi(build), *_points(build), *_outfit(build), _REVIEW]


def _choices(build: Build) -> Iterator[Step]:
    yield Step(
        "Background, career and interest",
        "Pick one of each: they give your skills. Later, Customization Points (CP) buy extras "
        "and Morph Points (MP) a body. At any step, “Roll the rest” leaves what is open to dice.",
        (Part.SKILLS,),
        choosing.past,
    )
    yield Step(
        "Faction, aptitudes and gear",
        "Your career brings a second gear pack.",
        (Part.APTITUDES, Part.SKILLS),
        choosing.outlook,
    )
    slots = [slot for slot in build.slots if slot.is_choice]
    pages = range(0, len(slots), FIELDS_AT_ONCE)
    for page, start in enumerate(pages, 1):
        yield Step(
            f"Fields ({page} of {len(pages)})",
            "Pick a field for each. For one of your own, use /new set.",
            (Part.SKILLS,),
            partial(choosing.fields, slots[start : start + FIELDS_AT_ONCE]),
        )
    yield Step(
        "Morph",
        "Pick a kind, then a morph. It costs Morph Points (MP).",
        (Part.MORPH,),
        choosing.morph,
    )
    yield Step(
        "Motivations and languages",
        f"Pick {MOTIVATIONS} motivations, and your languages; an extra one costs 1 CP. "
        "For your own, use /new set.",
        (Part.PERSONA,),
        choosing.persona,
    )


def _psi(build: Build) -> Iterator[Step]:
    need = (
        "Your packages make you an async."
        if build.must_be_async
        else "Skip this unless you are an async."
    )
    yield Step("Psi", f"{need} Psi needs a biological brain.", (Part.PSI,), choosing.psi)
    if not build.character.psi_level:
        return
    if build.ego.psi.strain:
        hint = "These come with the sub-strain, and cost or give no CP."
        yield Step("Sub-strain", hint, (Part.PSI, Part.TRAITS), choosing.onset)
    yield Step("Sleights", "Each costs 1 CP.", (Part.PSI,), choosing.sleights)


def _points(build: Build) -> Iterator[Step]:
    yield Step(
        "Aptitudes and Flex",
        f"Move points freely. An extra point costs 1 CP, and a point of Flex {FLEX_COST}.",
        (Part.APTITUDES,),
        spending.aptitudes,
    )
    yield Step(
        "Skills",
        f"Pick a skill, then its new total, up to {SKILL_CAP}. Points that your packages put "
        f"past that are free to place. 1 CP buys {POINTS_PER_CP} more.",
        (Part.SKILLS,),
        spending.skills,
    )
    if spending.specializations(build)[0].contents:
        yield Step("Specializations", "Each costs 1 CP.", (Part.SKILLS,), spending.specializations)
    hint = f"Pick a network, then its score, up to {REP_CAP}. 1 CP buys {POINTS_PER_CP} more."
    yield Step("Rep", hint, (Part.REP,), spending.rep)
    yield Step(
        "Ego traits",
        f"Negative ones give up to {MAX_FROM_NEGATIVE_TRAITS} CP. "
        "For one with a detail, such as Enemy (Cognite), use /new set.",
        (Part.TRAITS,),
        spending.ego_traits,
    )


def _outfit(build: Build) -> Iterator[Step]:
    if build.plan.morph:
        hint = f"Every {bill.FLEX_COST} MP left over become a point of Flex."
        yield Step("Ware and gear", hint, (Part.MORPH, Part.GEAR), spending.equipment)
        hint = f"Negative ones give up to {MAX_FROM_NEGATIVE_TRAITS} MP."
        yield Step("Morph traits", hint, (Part.MORPH,), spending.morph_traits)


_REVIEW = Step("Review", "CP that are left over are kept as Rez.", tuple(Part))

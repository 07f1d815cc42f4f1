"""Cards for sleights."""

from collections.abc import Iterator

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.damage import harm_cards, injury_summary
from cogs.embeds.stress import is_plain, strain_field, strain_summary, strain_tone
from cogs.embeds.wording import dotted, fitted, graded_lines, rolled, short_roll, signed, whose
from rules.core.base.bonuses import AptBonus
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.core.characters.catalog import Special
from rules.core.characters.effects import Effects, Stat, effect_label
from rules.core.characters.terms import POOLS
from rules.identity.morphs.jamming import JAMMING, OWN_BODY
from rules.identity.psi.active import SUSTAINING, Ending, SleightEnded
from rules.identity.psi.chi import ChiShown
from rules.identity.psi.harm import PsiHurt, PsiStressed
from rules.identity.psi.resolving import ContactMade, SleightUsed, SleightVerdict
from rules.identity.psi.sleight_effects import STUNNED_FOR, SleightEffect
from rules.identity.psi.sleights import REMOTE_TARGETING, SWARM_MIND, SWARM_POWER
from rules.play.checks.check import TestResult

_VERDICTS = {
    SleightVerdict.WORKS: ("takes hold", Tone.PSI),
    SleightVerdict.FAILS: ("fails", Tone.BAD),
    SleightVerdict.RESISTED: ("resisted", Tone.BAD),
    SleightVerdict.LOCKED_OUT: ("locked out", Tone.GRAVE),
    SleightVerdict.NO_HOLD: ("finds no hold", Tone.QUIET),
}
_EFFECTS: dict[str, str] = {
    Stat.ALL_TESTS: "to all actions",
    Stat.RANGED_PSI: "to ranged sleights, by or on them",
    Stat.BEING_SENSED: "to Ego Sense against them",
    Stat.CONJOINING: "to the WIL Check, in /psi conjoin",
    Stat.COORDINATION: "with the extra “in sync”",
    Stat.FLEX_PER_SWARM_LINK: "Flex for each direct link, up to +3",
    Stat.MENTAL_ARMOR_WIL_THIRDS: "× WIL ÷ 3 mental armor",
    Stat.MELEE_DAMAGE_D6: "d6 melee DV",
    Stat.DISTRACTION: "against distraction",
    **{pool: pool.label for pool in POOLS},
}
_COMMANDS = {
    SWARM_MIND: "/swarm link joins another async within 40 m, and /swarm say sends a thought.",
    SWARM_POWER: "/swarm power borrows a linked async's sleight, for 1 Flex.",
    REMOTE_TARGETING: "The via option of /psi use sends a sleight through a linked async.",
}
_POSSESSING = "The host's body and morph pools; the async's skills and sleights."
_WORDING = {effect_label(effect): words for effect, words in _EFFECTS.items()}


def ending_words(ending: Ending) -> str:
    return f"{ending.what} on {ending.on.name}" if ending.on else ending.what


def effect_line(effects: Effects) -> str:
    return dotted(f"**{signed(n)}** {_WORDING.get(label, label)}" for label, n in effects.items())


def _claim_line(sleight: str, bonus: AptBonus, value: int) -> str:
    tests = f"{listed(bonus.to, 'or')} tests" if bonus.to else "tests"
    return f"**{signed(value)}** to {tests} {bonus.when}, with the extra “with {sleight}”"


def _side(result: TestResult) -> Field:
    return Field(whose(result.target), graded_lines(result))


def _rolls(*results: TestResult | None) -> list[str]:
    rolls = [result for result in results if result]
    return [
        *fitted(short_roll(roll.target.base.name or roll.target.title, roll) for roll in rolls),
        *(remark for roll in rolls for remark in roll.target.remarks),
    ]


@render.register
def contact_made(event: ContactMade) -> list[Card]:
    outcome = "contact" if event.touched else "a miss, so point-blank"
    title, tone = f"{whose(event.test.target)}: {outcome}", Tone.GOOD if event.touched else Tone.BAD
    sides = [_side(result) for result in (event.test, event.dodge) if result]
    return [
        Card(title, _rolls(event.test, event.dodge), tone=tone),
        Card(title, [], sides, tone, details=True),
    ]


@render.register
def sleight_used(event: SleightUsed) -> list[Card]:
    verdict, tone = _VERDICTS[event.verdict]
    on = f" on {event.target.name}" if event.target and event.target != event.user else ""
    title, working = f"{event.user.name} · {event.sleight}{on}: {verdict}", event.working
    through = f"Through {event.via.name}" if event.via else ""
    pushed = f"Pushed: {listed(push.label for push in event.pushes)}" if event.pushes else ""
    upshot = _in_brief(event.sleight, working) if working else []
    lines = [*_rolls(event.test, event.defense), *fitted([*upshot, through, *_aftermath(event)])]
    fields = [_side(result) for result in (event.test, event.defense) if result]
    if working:
        effect = [*_effect(event.sleight, working), *_duration(working, event.leash)]
        fields.append(Field("Effect", effect))
    source = working.source if working else ""
    return [
        Card(title, lines, tone=tone),
        Card(title, [pushed], fields, tone, source, details=True),
    ]


def _aftermath(event: SleightUsed) -> Iterator[str]:
    if event.defense and (event.defense.grade.success if event.noticed is None else event.noticed):
        yield "They notice the attempt"
    if event.verdict is SleightVerdict.LOCKED_OUT:
        yield "Closed to this async until a recharge"


def _in_brief(sleight: str, working: SleightEffect) -> list[str]:
    """What it did, and for how long. Damage and stress are told by what follows."""
    lasts = "Sustained" if working.sustained else spoken(working.lasts) if working.lasts else ""
    if working.use.special is Special.POSSESS:
        return [_POSSESSING, lasts]
    if working.use.damage or working.use.stress:
        return [effect_line(working.effects), lasts]
    figures = _figures(sleight, working)
    if working.dice or working.effects or _special(working):
        return [*figures, lasts]
    return [working.summary, *(figures or [working.detail]), lasts]


def _figures(sleight: str, working: SleightEffect) -> list[str]:
    claim = _claim_line(sleight, working.bonus, working.value) if working.bonus else ""
    figures = [_dice(working), effect_line(working.effects), *_special(working), claim]
    return [figure for figure in figures if figure]


def _effect(sleight: str, working: SleightEffect) -> Iterator[str]:
    yield working.summary
    yield from _figures(sleight, working) or [working.detail]
    if working.times > 1 and not (working.dice or working.use.special is Special.POSSESS):
        counted_in = working.effects or working.value
        yield f"Effect ×{working.times}" + (", counted above" if counted_in else "")


def _dice(working: SleightEffect) -> str:
    if working.dice is None:
        return ""
    use = working.use
    unit = "DV" if use.damage else "SV" if use.stress else "Heals" if use.heals_stress else "Shield"
    times = f", ×{working.times} = {working.points}" if working.times > 1 else ""
    return f"{unit} {rolled(working.dice)}{times}"


def _special(working: SleightEffect) -> list[str]:
    match working.use.special:
        case Special.IMPLANT_SKILL:
            return [f"They have {working.detail} at **{working.value}**"]
        case Special.BLOCK_SKILL:
            return [f"They can't use {working.detail}"]
        case Special.BEHAVIOR:
            return [f"A level {working.value} behavior: {working.detail}"]
        case Special.RECHARGE:
            return ["A short recharge, in one action"]
        case Special.STUN:
            out = counted(working.value, "turn")
            return [f"Prone and out for **{out}**, then stunned for {spoken(STUNNED_FOR)}"]
        case Special.POSSESS:
            return [
                _POSSESSING,
                f"**{signed(JAMMING)}** to all actions, without a Drone Rig.",
                f"**{signed(OWN_BODY)}** more with the extra “own body”.",
            ]
        case Special.PAIN | None:
            return []


def _duration(working: SleightEffect, leash: int) -> Iterator[str]:
    if working.lasts:
        yield f"Lasts {spoken(working.lasts)}."
    if working.sustained:
        yield f"Sustained: {signed(SUSTAINING)} to the async's other skill tests, until /psi end."
        if working.use.special is Special.POSSESS:
            yield "It ends with the link."
        elif leash:
            yield f"It breaks beyond {leash} m."


@render.register
def sleight_ended(event: SleightEnded) -> Card:
    title = f"{event.ending.who.name} · {ending_words(event.ending)}: ended"
    return Card(title, [event.cause], tone=Tone.QUIET)


@render.register
def chi_shown(event: ChiShown) -> Card:
    sleight, bonus = event.sleight, event.bonus
    state = f"pushed for {spoken(event.lasts)}" if event.lasts else "always on"
    figures = [
        effect_line(event.effects),
        _COMMANDS.get(sleight, ""),
        _claim_line(sleight, bonus, bonus.value * event.times) if bonus else "",
    ]
    lines = [
        event.summary,
        *figures,
        "It has its increased effect." if event.times > 1 else "",
    ]
    title = f"{event.who.name} · {sleight}: {state}"
    return Card(title, lines, tone=Tone.PSI, footer=event.source)


@render.register
def psi_hurt(event: PsiHurt) -> list[Card]:
    injury = event.injury
    lines = [
        f"{event.cause}: DV {rolled(event.roll)}" if event.roll else "",
        f"DV {injury.value}, less mental armor {injury.armor}" if injury.armor else "",
    ]
    title = f"{injury.who.name} takes {injury_summary(injury)}"
    return harm_cards(f"{event.cause}: {title}" if event.roll else title, injury, lines)


@render.register
def psi_stressed(event: PsiStressed) -> list[Card]:
    strain, after = event.strain, event.strain.after
    armor = f"SV {event.value}, less mental armor {event.armor}" if event.armor else ""
    title, tone = f"{strain.who.name} takes {strain_summary(strain)}", strain_tone(strain)
    if not is_plain(strain):
        return [Card(title, [armor], [strain_field(strain)], tone)]
    state = f"{after.points} of {after.capacity}"
    return [
        Card(title, [state], tone=tone, rider=f"{title} ({state})"),
        Card(title, [armor], [strain_field(strain)], tone, details=True),
    ]

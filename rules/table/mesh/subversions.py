"""The subversions: what only a hacker does to a system."""

from functools import partial

from msgspec.structs import replace

from rules.core.base.refusal import Refusal
from rules.play.health.conditions import condition_named
from rules.table.combat.ammunition import in_hand, jammed
from rules.table.combat.weapons import weapon_named, weapons_of
from rules.table.mesh.account_moves import is_inside, is_on_a_device
from rules.table.mesh.contests import HARD, SUPPRESSED, hacking_test, no_test, skill_test
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire, Trial, by_degree
from rules.table.mesh.records import Backdoor, Mark
from rules.table.mesh.terms import Alert, IntruderStatus, Privilege, Vantage

BLOCKERS = {
    "trace": ("traces", ("trace", "auto-trace")),
    "lockout": ("lockouts", ("lockout",)),
    "reboot": ("shutdowns", ("reboot", "hard-shutdown")),
    "terminate": ("disconnecting", ("terminate", "auto-terminate")),
}
"""What each blocker is against, and the keys of the moves that it stops."""

_BACKDOORS = {Privilege.USER: 0, Privilege.SECURITY: -20, Privilege.ADMIN: HARD}


def is_blocked(hack: Hack, move: Move) -> bool:
    return any(
        move.key in keys and hack.system.has(f"block-{b}") for b, (_, keys) in BLOCKERS.items()
    )


def _is_in_a_pan(hack: Hack) -> bool:
    return hack.is_inside and hack.owner is not None and not hack.system.is_mind


async def _improve_status(hack: Hack, trial: Trial) -> None:
    status = IntruderStatus(min(IntruderStatus.HIDDEN, hack.foothold.status + 1 + trial.superiors))
    if hack.is_spotted:
        hack.say("The intruder has slipped out of sight.", Vantage.DEFENDER)
    hack.hold(status=status)
    hack.say(f"Now {status.name.lower()}.", Vantage.HACKER)


async def _suppress_alarm(hack: Hack, _: Trial) -> None:
    hack.set_alert(Alert(max(Alert.NONE, hack.system.alert - 1)))
    hack.say("The alert drops to passive." if hack.system.alert else "The alert is off.", *Vantage)


async def _install_backdoor(privileges: Privilege, hack: Hack, trial: Trial) -> None:
    status = IntruderStatus.HIDDEN if trial.is_critical else IntruderStatus.COVERT
    hack.note(backdoor=Backdoor(privileges, status, -10 * trial.superiors))


async def _hide_file(hack: Hack, trial: Trial) -> None:
    assert trial.own is not None
    hack.tamper(
        "hide", f"a file is hidden from any Research at −30 that can't beat {trial.own.roll}"
    )


async def _impair(hack: Hack, trial: Trial) -> None:
    penalty = 10 * (1 + trial.superiors)
    impaired = replace(condition_named(hack.table, f"Impaired {penalty}"), key="ar-overload")
    hack.tamper("impair", f"the AR feed is overloaded, for −{penalty}", impaired, felt=True)


def _guns(hack: Hack) -> list[str]:
    """Those of the owner's firearms that still work."""
    if not _is_in_a_pan(hack) or hack.owner is None:
        return []
    guns = (name for name, weapon in weapons_of(hack.owner).items() if weapon.modes)
    return [name for name in guns if not hack.owner.condition(jammed(name).key)]


async def _jam_weapon(hack: Hack, _: Trial) -> None:
    """Jam the gun in hand or, if that is done already, the next on the sheet."""
    if not (hack.owner and (guns := _guns(hack))):
        return
    try:
        held = weapon_named(hack.owner, await in_hand(hack.table, hack.owner)).name
    except Refusal:
        held = ""
    gun = held if held in guns else guns[0]
    condition = jammed(gun)
    hack.tamper(condition.key, f"the {gun} is jammed", condition, felt=True)
    hack.say(f"The {gun} won't fire.", Vantage.HACKER)


_subvert = partial(Move, among=Repertoire.SUBVERT, tests=hacking_test, when=is_on_a_device)

SUBVERSIONS = (
    Move(
        key="improve",
        label="Improve status",
        among=Repertoire.BUTTON,
        tests=hacking_test,
        when=lambda hack: hack.is_inside and hack.status is not IntruderStatus.HIDDEN,
        on_win=_improve_status,
        degree=lambda trial: (min(1, trial.superiors) * trial.won,),
    ),
    _subvert(key="loop", label="Loop a sensor feed", leaves="a sensor feed is looped"),
    _subvert(
        key="weapon",
        label="Jam a weapon",
        needs=Privilege.ADMIN,
        when=_guns,
        hint="the gun in hand",
        on_win=_jam_weapon,
    ),
    _subvert(
        key="impair",
        label="Impair senses",
        tests=skill_test,
        skill="Interface",
        app="AR Illusion App",
        when=_is_in_a_pan,
        hint="−10 to all they do, and −10 a superior",
        on_win=_impair,
        degree=lambda trial: (trial.superiors,),
    ),
    _subvert(
        key="alarm",
        label="Suppress the alarm",
        when=lambda hack: hack.is_inside and hack.system.alert and not hack.is_spotted,
        hint="lowers the alert one step",
        on_win=_suppress_alarm,
    ),
    _subvert(
        key="traces",
        label="Eliminate traces",
        when=lambda hack: hack.is_inside and not hack.has(Mark.CLEAN),
        done="The logs show nothing of this, until the next move here.",
        marks=(Mark.CLEAN,),
    ),
    *(
        _subvert(
            key=f"backdoor-{privileges.name.lower()}",
            label=f"Install a backdoor ({privileges.name.lower()})",
            modifier=modifier,
            when=is_inside,
            on_win=partial(_install_backdoor, privileges),
            degree=by_degree,
        )
        for privileges, modifier in _BACKDOORS.items()
    ),
    _subvert(
        key="safety",
        label="Disable safety mechanisms",
        modifier=HARD,
        leaves="its safeties are off",
    ),
    _subvert(
        key="ware",
        label="Control ware",
        needs=Privilege.ADMIN,
        when=_is_in_a_pan,
        leaves="their ware is under control",
    ),
    _subvert(
        key="edit-ar",
        label="Edit an AR feed",
        needs=Privilege.SECURITY,
        app="AR Illusion App",
        done="If the gap shows, its viewer may test Perceive at 0 to −30.",
        leaves="an AR feed is edited",
    ),
    _subvert(
        key="illusion",
        label="Inject an AR illusion",
        app="AR Illusion App",
        done="If it seems off, its viewer's Perceive opposes its maker's Interface.",
        leaves="an illusion is running",
    ),
    _subvert(key="tap-ar", label="Tap an AR feed", leaves="an AR feed is tapped"),
    _subvert(
        key="tap",
        label="Tap their senses",
        needs=Privilege.ADMIN,
        when=_is_in_a_pan,
        leaves="their senses are tapped",
    ),
    _subvert(
        key="tacnet",
        label="Modify a tacnet",
        needs=Privilege.SECURITY,
        done="Smartlinked weapons won't fire on whoever is tagged a friend.",
        leaves="a tacnet is altered",
    ),
    _subvert(
        key="hide",
        label="Hide a file or a process",
        tests=skill_test,
        when=is_inside,
        on_win=_hide_file,
    ),
    _subvert(
        key="decrypt",
        label="Break encryption",
        tests=skill_test,
        hint="needs a quantum computer",
        done="A quantum computer, left to it, has the file open in a week.",
    ),
    _subvert(
        key=SUPPRESSED,
        label="Suppress a process",
        among=Repertoire.FIGHT,
        tests=no_test,
        when=lambda hack: hack.is_inside and not hack.system.has(SUPPRESSED),
        hint="undoing your work takes an opposed test while you are in",
        leaves="restarts are suppressed",
    ),
    *(
        _subvert(
            key=f"block-{key}",
            label=f"Install a blocker against {what}",
            among=Repertoire.FIGHT,
            when=is_inside,
            leaves=f"a blocker stops {what}",
        )
        for key, (what, _) in BLOCKERS.items()
    ),
)

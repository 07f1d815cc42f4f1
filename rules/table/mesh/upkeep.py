"""What time does to a system: alerts lapse, shutdowns finish, and software mends or reboots."""

from msgspec.structs import replace

from rules.core.base.durations import MINUTE, TURN, spoken
from rules.core.characters.effects import Condition
from rules.core.characters.ego import State
from rules.identity.morphs.waking import FEED_CUT
from rules.play.sheets.membership import retire
from rules.table.mesh.hacks import Hack
from rules.table.mesh.records import Harm, Mark, intrusions_into
from rules.table.mesh.sites import BOTH, Site
from rules.table.mesh.terms import APPS, Alert, Posture, Software, Vantage


async def catch_up(site: Site) -> None:
    """Bring a system to its present moment."""
    system, moment = site.system, site.moment
    if system.down_at is not None and system.down_at <= moment:
        await _go_down(site)
    if system.up_at is not None and system.up_at <= moment:
        site.change(up_at=None)
        site.say("The system is back online.", *BOTH)
    for software in tuple(site.system.harm):
        _mend(site, software)
    if site.system.alert and site.system.alert_until <= moment and not await _is_besieged(site):
        site.set_alert(Alert.NONE)
        site.say("The alert lapses.", *BOTH)
    if isinstance(site, Hack):
        _catch_up_hacker(site)


def begin_reboot(site: Site, *, hard: bool = False) -> None:
    seconds = site.table.dice.die(6) * site.system.hardware.shutdown_die
    down_at = site.moment + (0 if hard else seconds)
    site.change(down_at=down_at, up_at=site.moment + 2 * seconds)
    when = "now" if hard else f"in {spoken(seconds)}"
    site.say(f"The system shuts down {when}, and is back in {spoken(2 * seconds)}.", *BOTH)


async def put_right(site: Site) -> None:
    """Undo all tampering, and restart the apps."""
    for left in site.system.tampering:
        if left.condition.startswith(FEED_CUT):
            await retire(site.table, left.condition.removeprefix(FEED_CUT), State.DELETED)
        if left.condition:
            site.relieve(left.condition)
    site.change(tampering=())
    for app in APPS:
        site.set_harm(app, Harm())


async def _go_down(site: Site) -> None:
    await site.drop_everyone("The system has shut down, and the connection with it.")
    await put_right(site)
    for software in tuple(site.system.harm):
        if not site.is_corrupted(software):
            site.set_harm(software, Harm())
    site.set_alert(Alert.NONE)
    if site.system.is_mind and site.system.up_at and site.system.up_at > site.moment:
        frozen = Condition("Incapacitated", key="rebooting", bodily=True)
        site.afflict(frozen.lasting(site.system.up_at - site.moment, site.table.now))
    site.change(down_at=None, posture=Posture.NONE)


def _mend(site: Site, software: Software) -> None:
    """Reboot what has crashed. What has not mends 1d10 damage a minute, and then a wound."""
    harm = site.harm(software)
    if site.is_corrupted(software) or software in APPS:
        return
    if site.is_crashed(software):
        if harm.back_at is None or harm.back_at > site.moment:
            return
        wounds = harm.after_crash // site.sturdiness(software).wound_threshold
        harm = Harm(harm.after_crash, wounds, harm.back_at)
        site.say(f"The {software} is running again.", *BOTH)
    points, wounds, since = harm.points, harm.wounds, harm.since
    while (points or wounds) and since + MINUTE <= site.moment:
        since += MINUTE
        if points:
            points = max(0, points - site.table.dice.die(10))
        else:
            wounds -= 1
    if (mended := Harm(points, wounds, since)) != site.harm(software):
        site.set_harm(software, mended)


def _catch_up_hacker(hack: Hack) -> None:
    if hack.is_inside:
        _mend(hack, Software.SHELL)
        if not hack.system.alert:
            hack.note(foothold=replace(hack.foothold, challenged_at=None))
            hack.unmark(Mark.AUTHENTICATED, Mark.PAST_FILTER)
    sniffing = hack.intrusion.sniffing
    if sniffing and sniffing.until is not None and sniffing.until <= hack.moment:
        hack.note(sniffing=None)
        hack.unmark(Mark.SPOOFING)
        hack.say("The VPN has changed its keys.", Vantage.HACKER)


async def _is_besieged(site: Site) -> bool:
    """An active alert holds for as long as an intruder is in."""
    if site.system.alert is not Alert.ACTIVE:
        return False
    return any(i.foothold for i in await intrusions_into(site.table, site.system.id))


def turns(site: Site) -> int:
    """The seconds in 1d6 action turns."""
    return site.table.dice.die(6) * TURN

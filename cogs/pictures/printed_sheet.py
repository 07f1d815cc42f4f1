"""A printout as the facts of its template. An empty part is left off the page."""

from cogs.embeds.sheets import origin_line
from cogs.embeds.table import ongoing_line
from cogs.embeds.wording import dotted, number, signed
from cogs.pictures.drawing import Picture
from rules.core.base.durations import clock_face
from rules.core.characters.portrait import Portrait
from rules.core.characters.tracks import Track
from rules.core.gear.entries import WeaponEntry
from rules.play.health.stress import HARDENS_AT
from rules.play.sheets.sheet import Rating, Sheet
from rules.table.printout import Printout


def picture(printout: Printout) -> Picture:
    sheet = printout.sheet
    standing = [
        f"Played by {sheet.owner.name}" if sheet.owner else "NPC",
        *map(origin_line, sheet.origins),
        "In storage" if sheet.stored else "",
    ]
    topics = dict.fromkeys(remark.heading for remark in sheet.remarks)
    topics.pop("Weapons", None)  # They have a table.
    facts = {
        "name": sheet.who.name,
        "standing": dotted(standing),
        "date": clock_face(printout.now),
        "profile": [(key.capitalize(), value) for key, value in sheet.profile.items()],
        "portrait": _pixels(printout.ego_portrait),
        "ego": _ego(sheet),
        "morph": _morph(printout),
        "pools": [(gauge.pool.label, gauge.left, gauge.rating) for gauge in sheet.pools],
        "lists": [
            ("Gear", sheet.gear),
            ("Effects", [ongoing_line(ongoing) for ongoing in sheet.ongoing]),
            *((topic, [r.text for r in sheet.remarks if r.heading == topic]) for topic in topics),
        ],
        "record": [(clock_face(line.at), line.passage, line.text) for line in printout.record],
        "notes": sheet.notes,
    }
    return Picture("sheet", facts)


def _ego(sheet: Sheet) -> dict[str, object]:
    scores, psi = zip(sheet.aptitudes.items(), sheet.checks, strict=True), sheet.infection
    infection = (f"Level {psi.level}", psi.strain, f"Infection Rating {psi.rating}") if psi else ()
    losses = [f"{loss.of} ({signed(loss.loss.recall)} to recall)" for loss in sheet.memory_losses]
    hardening = [f"{kind.title()} {n} of {HARDENS_AT}" for kind, n in sheet.hardening.items()]
    return {
        "aptitudes": [(a.full_name, score, _rated(check)) for (a, score), check in scores],
        "skills": [(s.name, s.specialization, _rated(s)) for s in sheet.skills],
        "is_modified": any(r.base != r.target for r in (*sheet.skills, *sheet.checks)),
        "figures": [
            ("Initiative", _now(sheet.initiative, sheet.current_initiative)),
            ("Ego Flex", str(sheet.ego_flex)),
            ("Rez", number(sheet.rez)),
        ],
        "track": None if sheet.mindless else _track(sheet.mind),
        "rep": list(sheet.rep.items()),
        "lists": [
            ("Traits", sheet.traits),
            ("Psi", [part for part in infection if part]),
            ("Sleights", psi.sleights if psi else ()),
            ("Motivations", sheet.motivations),
            ("Languages", sheet.languages),
            ("Memory loss", losses),
            ("Hardening", hardening),
            ("Quirks", sheet.quirks),
        ],
    }


def _morph(printout: Printout) -> dict[str, object] | None:
    if (sleeve := printout.sheet.sleeve) is None:
        return None
    armor = printout.armor
    return {
        "model": f"{sleeve.model} ({sleeve.category})",
        "portrait": _pixels(printout.morph_portrait),
        "figures": [("Energy armor", str(armor.energy)), ("Kinetic armor", str(armor.kinetic))],
        "track": _track(sleeve.health),
        "weapons": [_weapon(weapon) for weapon in printout.weapons],
        "lists": [("Ware", sleeve.ware), ("Traits", sleeve.traits), ("Movement", sleeve.movement)],
    }


def _weapon(weapon: WeaponEntry) -> tuple[str, ...]:
    return (
        weapon.name,
        weapon.damage or "",
        "/".join(weapon.modes),
        str(weapon.ammo + weapon.chambered) if weapon.ammo else "",
        f"{weapon.range_m} m" if weapon.range_m else "",
        ", ".join((*(trait.replace("_", "-") for trait in weapon.traits), *weapon.fitted)),
    )


def _track(track: Track) -> dict[str, int | None]:
    parts = ("points", "injuries", "threshold", "capacity", "limit")
    return {part: getattr(track, part) for part in parts}


def _rated(rating: Rating) -> str:
    return _now(rating.base, rating.target)


def _now(base: int, current: int) -> str:
    return str(base) if base == current else f"{base} → {number(current)}"


def _pixels(portrait: Portrait | None) -> list[int] | None:
    return list(portrait.image) if portrait else None

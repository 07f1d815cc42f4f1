"""A modifier that counts only where the story makes it apt."""

from rules.core.base.records import Record

REP = "Rep"
PHYSICAL_ACTIONS = "Physical action"  # Any test linked to REF or SOM.
RULED_CHECKS = ("Stress test", "Recovery check", "Resisting psi")


class AptBonus(Record, forbid_unknown_fields=True):
    """A bonus or a penalty that is offered on the tests that it could touch.

    `to` holds skills (`Pilot`, `Pilot: Air`), types of skill (`Social`), aptitudes for their checks
    (`WIL`), `Rep` and `Physical action`. A check that a rule makes for a purpose of its own is
    touched only by its name, one of `RULED_CHECKS`.
    """

    value: int
    when: str  # Follows the number: "+10 when climbing".
    to: tuple[str, ...] = ()  # Empty for any test.
    for_target: bool = False  # A sleight's target has it, and not the async.
    per_level: bool = False  # Of a trait. A sleight's comes again for each superior success.
    against: bool = False  # It is on the tests that others make against its holder.

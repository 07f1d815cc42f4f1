"""The moves that are legal now, as a card's buttons, menus and forms."""

from collections.abc import Iterator

from rules.core.base.durations import TURN, spoken
from rules.core.engine.events import Blank, Button, Choice, Form, Menu, Option
from rules.play.checks.check import Use
from rules.play.checks.extras import MAX_HELPERS
from rules.table.mesh.account_moves import IMPROVISED
from rules.table.mesh.hacks import Hack
from rules.table.mesh.moves import Move, Repertoire
from rules.table.mesh.playing import MOVES, is_open
from rules.table.mesh.terms import Anonymity, Vantage

SET_UP = "set-up"
OTHER = "other"
NO_SPEND = "none"

_MENUS = {
    Vantage.HACKER: (
        Repertoire.APPROACH,
        Repertoire.USE,
        Repertoire.SUBVERT,
        Repertoire.MIND,
        Repertoire.FIGHT,
    ),
    Vantage.DEFENDER: (Repertoire.DEFEND,),
}
_SPENDS = {NO_SPEND: "None", Use.BOOST.value: "+20", Use.IGNORE.value: "Ignore all modifiers"}


def moves_on_offer(hack: Hack, side: Vantage) -> Iterator[Choice]:
    """At most three menus, which leaves two rows for buttons."""
    legal = [move for move in MOVES.values() if move.by is side and is_open(hack, move)]
    for repertoire in _MENUS[side]:
        yield from _menu(hack, repertoire, [m for m in legal if _place(hack, m) is repertoire])
    for move in legal:
        if move.among is Repertoire.BUTTON:
            is_main = move.key not in ("improve", "logoff", "close", "release")
            yield Button(move.key, move.label, "main" if is_main else "plain")
    if side is Vantage.HACKER:
        yield from forms_on_offer(hack)


def forms_on_offer(hack: Hack) -> list[Form]:
    return [*[_other_form()] * hack.is_inside, _set_up_form(hack)]


def rulings_on_offer(hack: Hack) -> Iterator[Choice]:
    rulings = [m for m in MOVES.values() if m.among is Repertoire.RULE and is_open(hack, m)]
    yield from _menu(hack, Repertoire.RULE, rulings)


def _place(hack: Hack, move: Move) -> Repertoire:
    """The menu that a move is in.

    A drone is taken from its PAN, whose card has no menu for the mind.
    """
    is_astray = move.among is Repertoire.MIND and not hack.system.is_mind
    return Repertoire.SUBVERT if is_astray else move.among


def _menu(hack: Hack, repertoire: Repertoire, moves: list[Move]) -> Iterator[Menu]:
    if options := tuple(Option(move.key, move.label, _detail(hack, move)) for move in moves):
        is_ruling = repertoire is Repertoire.RULE
        yield Menu(repertoire.name.lower(), repertoire.value, options, gm_only=is_ruling)


def _detail(hack: Hack, move: Move) -> str:
    """What a move takes. A defender's test is left out, since it can depend on a secret."""
    parts = []
    if move.by is Vantage.HACKER and not move.is_forced:
        checks = move.tests(hack, move)
        test = f"{checks[0].skill} {move.modifier:+}".removesuffix(" +0") if checks else "No test"
        parts.append(test.replace("-", "−"))
        if checks and move.needs and hack.privileges < move.needs:
            parts.append(f"free with {move.needs.name.lower()} privileges")
    if isinstance(move.takes, int) and move.takes > TURN:
        parts.append(spoken(move.takes))
    return " · ".join(filter(None, [*parts, move.hint]))


def _other_form() -> Form:
    needs = tuple(
        Option(move.key, f"{needs.name.title()} privileges" if needs else "A Hacking Test, always")
        for needs, move in IMPROVISED.items()
    )
    blanks = (
        Blank("what", "What you do", "Such as: vent the cargo bay", required=True),
        Blank("needs", "What the GM says that it takes", required=True, options=needs),
        Blank("extras", "Modifiers", "Such as: -10, specialization"),
    )
    return Form(OTHER, "Something else…", blanks)


def _set_up_form(hack: Hack) -> Form:
    intrusion = hack.intrusion
    spend = intrusion.prepared.spend.use if intrusion.prepared.spend else NO_SPEND
    spends = tuple(Option(key, label, chosen=key == spend) for key, label in _SPENDS.items())
    helpers = tuple(
        Option(str(n), str(n), chosen=n == min(MAX_HELPERS, intrusion.helpers))
        for n in range(MAX_HELPERS + 1)
    )
    covers = tuple(
        Option(each.value, each.capitalize(), chosen=each is intrusion.anonymity)
        for each in Anonymity
    )
    blanks = (
        Blank("extras", "Modifiers to your next test", "Such as: -10, specialization, rush 25%"),
        Blank("spend", "A pool point on your next test", options=spends),
        Blank("helpers", "Helpers with Infosec 40 or more", "+10 each", options=helpers),
        Blank("anonymity", "Against a trace", options=covers),
        Blank("share", "Share your ways in with", "A character's name"),
    )
    return Form(SET_UP, "Set up…", blanks)

"""The card of a roll request."""

from cogs.embeds.cards import Card, Tone, render
from cogs.embeds.stress import strain_summary
from cogs.embeds.wording import dotted, number, term
from rules.table.party.requests import ResponseStatus, Secrecy, Tally, TallyLine

_UNSHOWN = {
    ResponseStatus.ASKED: ("○", "to roll"),
    ResponseStatus.ROLLED: ("●", "has rolled"),
    ResponseStatus.IMMUNE: ("–", "immune to this stress"),
    ResponseStatus.EXCUSED: ("–", "did not roll"),
}
_FOOTERS = {
    Secrecy.PRIVATE: "Private: each result is for its player and the GMs.",
    Secrecy.SEALED: "Sealed: the results are for the GMs.",
    Secrecy.BLIND: "Rolled blind.",
}


@render.register
def tally(event: Tally) -> Card:
    call = event.call
    terms = [term(modifier) for modifier in call.modifiers]
    if stress := call.stress:
        terms += [
            stress.source,
            stress.kind.title() if stress.kind else "",
            f"SV {stress.notation}",
        ]
    waiting = sum(mark.progress is ResponseStatus.ASKED for mark in event.marks)
    return Card(
        f"{call.title}: {f'{waiting} to roll' if waiting else _outcome(event)}",
        [call.reason and f"*{call.reason}*", dotted(terms), *map(_line, event.marks)],
        tone=Tone.WAITING if waiting else Tone.NEUTRAL,
        footer=_FOOTERS.get(call.secrecy, ""),
    )


def _outcome(event: Tally) -> str:
    if any(mark.progress is ResponseStatus.ROLLED and not mark.response for mark in event.marks):
        return "the rolls are in"
    if not (results := event.results):
        return "nobody rolled"
    successes = sum(result.grade.success for result in results)
    return f"{successes} of {len(results)} succeeded"


def _line(mark: TallyLine) -> str:
    """Word one character's result.

    The signs make a column, and what a roll led to has a line of its own.
    """
    if mark.response is None:
        sign, state = _UNSHOWN[mark.progress]
        return f"{sign} **{mark.who.name}**: {state}"
    result, strain = mark.response.result, mark.response.strain
    dice = f"{result.roll:02} against {number(result.target.value)}"
    spent = f", with {result.spent.pool.label}" if result.spent else ""
    sign = "✓" if result.grade.success else "✗"
    line = f"{sign} **{mark.who.name}**: {result.grade.label} ({dice}{spent})"
    if strain:
        return f"{line}\n↳ {strain_summary(strain)}"
    return f"{line}\n↳ not settled yet" if mark.progress is ResponseStatus.UNSETTLED else line

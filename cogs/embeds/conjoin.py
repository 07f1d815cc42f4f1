"""Cards for forks who conjoin."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.merging import loss_line, prospect_lines, toll_field, toll_summary
from cogs.embeds.stress import strain_tone
from cogs.embeds.wording import dotted, graded_lines, names, number, sum_of
from rules.core.base.durations import TURN, spoken
from rules.core.base.people import Who
from rules.core.base.refusal import counted
from rules.identity.psi.conjoin import Conjoined, ConjoinForecast, timeframe


@render.register
def conjoin_forecast(event: ConjoinForecast) -> Card:
    lines = [
        f"Time apart: **{spoken(event.apart)}** ({event.span})",
        f"Takes {_turns(event.apart)}. Both go on living, each with their own result.",
        f"{event.deciding.name} may opt out. Otherwise it happens by itself.",
    ]
    alike: dict[tuple[int, tuple[str, ...]], list[Who]] = {}
    for who, outlook in zip(event.pair, event.outlooks, strict=True):
        odds = (sum_of(outlook.target), *prospect_lines(outlook.prospects))
        alike.setdefault((outlook.target.value, odds), []).append(who)
    fields = [
        Field(f"{names(forks)}: target {number(target)}", odds)
        for (target, odds), forks in alike.items()
    ]
    return Card(f"Conjoin: {names(event.pair)}", lines, fields, Tone.WAITING)


@render.register
def conjoined(event: Conjoined) -> Card:
    strain = event.strain
    apart = dotted([f"Time apart: **{spoken(event.apart)}**", f"takes {_turns(event.apart)}"])
    fields = [
        Field("Memory loss", [loss_line(event.loss, event.other.name) if event.loss else ""]),
        toll_field(event.dose, strain, event.scar),
    ]
    title = (
        f"{strain.who.name} conjoins with {event.other.name}: {toll_summary(strain, event.loss)}"
    )
    return Card(title, [*graded_lines(event.test), apart], fields, strain_tone(strain))


def _turns(apart: int) -> str:
    return counted(timeframe(apart) // TURN, "action turn")

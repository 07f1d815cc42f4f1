"""The card for a character in the making."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import dotted, number
from rules.core.base.refusal import listed
from rules.table.creation.budget import Budget
from rules.table.creation.preview import BuildShown

# The menus leave no row for a pager, so the card has to fit one page whatever was typed.
_ROOM = 2600
_FIELD_ROOM = 900
_FAULTS = 3


@render.register
def build_shown(event: BuildShown) -> Card:
    is_last = event.number == event.steps
    lines = [dotted(event.packages), event.hint]
    lines += (f"⚠ {fault[:120]}" for fault in event.faults[:_FAULTS])
    if is_last and event.to_do:
        lines.append(f"**Still to choose or place:** {listed(event.to_do)}.")
    fields, room = [Field("Left to spend", [_left(event.budget)])], _ROOM
    for heading, facts in event.facts.items():
        line = _fitted(facts, min(room, _FIELD_ROOM))
        fields.append(Field(heading, [line]))
        room -= len(line)
    tone = Tone.BAD if event.faults else Tone.WAITING if event.to_do else Tone.GOOD
    title = f"{event.name or 'New character'} · {event.step}"
    return Card(title, lines, fields, tone, f"Step {event.number} of {event.steps}")


def _left(budget: Budget) -> str:
    free = {
        "Aptitude points": budget.aptitude,
        "Skill points": budget.skill,
        "Know points": budget.know,
        "Rep": budget.rep,
        "Languages": budget.languages,
    }
    left = {"CP": budget.cp, "MP": budget.mp} | {what: n for what, n in free.items() if n}
    return dotted(f"{what} **{number(points)}**" for what, points in left.items())


def _fitted(facts: tuple[str, ...], room: int) -> str:
    kept = list(facts)
    while kept and len(dotted(kept)) > room:
        kept.pop()
    return dotted([*kept, f"{len(facts) - len(kept)} more" if len(kept) < len(facts) else ""])

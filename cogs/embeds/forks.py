"""Cards for making, storing and listing forks."""

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.merging import surgery_lines
from cogs.embeds.wording import dotted, names, player_of, signed
from rules.core.base.durations import spoken
from rules.core.base.refusal import counted, listed
from rules.core.characters.ego import State
from rules.core.characters.terms import ForkKind
from rules.identity.forks.forking import Forked
from rules.identity.forks.merge_table import Row
from rules.identity.forks.pruning import Pruned
from rules.identity.forks.storage import Storage, Stored
from rules.identity.forks.tree import Branch, Drifted, FamilyTree

_INDENT = "\u2003"  # Discord keeps an em space where it would drop ordinary ones.
_DEEPEST = 6
_LISTED = "⚠ The name is no secret: every player finds it on /character list."


@render.register
def forked(event: Forked) -> Card:
    single = len(event.forks) == 1
    if event.lack is not None:
        title = f"{names(event.forks)} wakes from {event.parent.name}"
    elif single:
        title = f"{event.parent.name} forks: {names(event.forks)}"
    else:
        title = f"{event.parent.name} forks {len(event.forks)} times"
    owners = zip(event.forks, event.owners, strict=True)
    lines = [
        f"{event.kind.title()} {'fork' if single else 'forks'} · {event.morph}",
        *([] if single else [f"**{who.name}** for {o.name}" for who, o in owners if o]),
        f"In storage for {spoken(event.lack)}. The stored copy stays."
        if event.lack is not None
        else "",
        f"Takes over {listed(event.inherited)}." if event.inherited else "",
        f"It takes {spoken(event.time)} on an ego bridge." if event.takes else "",
        "A damaged copy: the GM sets its losses with /character set."
        if event.kind is ForkKind.GAMMA
        else "",
        _LISTED * event.shows_anyway,
    ]
    footer = "/character use plays a fork, and /merge fork brings it back."
    return Card(title, lines, [Field("Beta limits", event.limits)], footer=footer)


@render.register
def pruned(event: Pruned) -> Card:
    outcome = counted(event.flaws, "flaw") if event.flaws else "a clean beta"
    lines = [
        *surgery_lines(event.test),
        f"It takes {spoken(event.time)}.",
        f"Gains {event.scar.label}." if event.scar else "",
    ]
    return Card(
        f"{event.who.name} · Neural pruning: {outcome}",
        lines,
        tone=Tone.BAD if event.flaws else Tone.GOOD,
    )


@render.register
def stored(event: Stored) -> Card:
    title = (
        f"A copy of {event.original.name} is stored"
        if event.original
        else f"{event.who.name} is stored"
    )
    lines = [
        f"**{event.who.name}** · {event.kind}",
        f"Their {event.morph} is stored too." if event.morph else "",
        _LISTED * event.shows_anyway,
    ]
    return Card(
        title,
        lines,
        [Field("Beta limits", event.limits)],
        Tone.QUIET,
        "/restore goes back to it, and /fork activate wakes a copy."
        if event.original
        else "/fork activate wakes a copy of it.",
    )


@render.register
def storage(event: Storage) -> Card:
    lines = [f"**{e.who.name}** · {e.kind} · stored for {spoken(e.age)}" for e in event.egos]
    return Card("Stored forks and backups", lines or ["None. /fork store makes one."])


@render.register
def family_tree(event: FamilyTree) -> Card:
    running = sum(branch.state is State.ACTIVE for branch in event.branches)
    title = f"{event.branches[0].who.name}'s family: {counted(running, 'ego')} running"
    footer = (
        "Merge: the test's modifier today, and any memory loss." if len(event.branches) > 1 else ""
    )
    return Card(title, map(_branch, event.branches), footer=footer)


@render.register
def drifted(event: Drifted) -> Card:
    lines = [
        f"**{d.fork.name}**: {spoken(d.apart)} from {d.home.name} · {_hardness(d.row)}"
        for d in event.forks
    ]
    return Card("Harder to merge now", lines, tone=Tone.WAITING)


def _branch(branch: Branch) -> str:
    indent = _INDENT * min(_DEEPEST, branch.depth - 1)
    lead, under = (f"{indent}└ ", indent + _INDENT) if branch.depth else ("", "")
    if branch.state in (State.MERGED, State.DELETED):
        return f"{lead}~~{branch.who.name}~~ · {branch.state}"
    facts = [
        f"**{branch.who.name}**",
        branch.kind if branch.depth or branch.kind is not ForkKind.ALPHA else "",
        player_of(branch.who, branch.owner),
    ]
    standing = [
        "stored" if branch.state is State.STORED else "",
        "secret origin" if branch.secret else "",
    ]
    if distance := branch.distance:
        standing += f"{spoken(distance.apart)} apart", _hardness(distance.row)
    return lead + dotted(facts) + (f"\n{under}{dotted(standing)}" if any(standing) else "")


def _hardness(row: Row) -> str:
    loss = f", {row.loss.name.lower()} loss" if row.loss else ""
    return f"merge {signed(row.modifier)}{loss}"

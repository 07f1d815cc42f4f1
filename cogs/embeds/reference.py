"""Cards for /rules and /help."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cogs.embeds.cards import Card, Field, Tone, render
from cogs.embeds.wording import dotted
from rules.table.reference.articles import BOOKS, RULE, Article, CommandCall, CommandIds, Fact, Grid
from rules.table.reference.guidance import Footing, HelpPage, HelpShown, LeadsShown
from rules.table.reference.lookup import ArticlesShown, MatchesListed

_LONG_VALUE = 24  # Characters, past which a fact reads better with its label in bold.


def mention(call: CommandCall, ids: CommandIds) -> str:
    """A command to click, or to read where its id is not known."""
    number = ids.get(call.root)
    command = f"</{call.command}:{number}>" if number else f"**/{call.command}**"
    return f"{command} {call.options}".strip()


@render.register
def articles_shown(event: ArticlesShown) -> list[Card]:
    *cards, last = (_article(article, event.command_ids) for article in event.articles)
    others = Field("Other matches", [dotted(event.others)])
    return [*cards, replace(last, fields=[*last.fields, others])]


def _article(article: Article, ids: CommandIds) -> Card:
    heading, is_rule = article.heading, article.heading.kind == RULE
    lines = [dotted(map(_fact, line)) for line in article.facts]
    lines += _points(article.lines) if is_rule else article.lines
    fields = [
        *(Field(grid.title, _rows(grid)) for grid in article.grids),
        Field("Our reading", _points(article.readings)),
        Field("Left to the GM", _points(article.left_to_gm)),
        Field("Commands", [mention(call, ids) for call in article.calls]),
        Field("See also", [dotted(article.see)]),
    ]
    source = [BOOKS.get(heading.book, ""), f"p. {heading.page}" if heading.page else ""]
    title = heading.name if is_rule else f"{heading.name} · {heading.kind}"
    return Card(title, lines, fields, footer=dotted(source))


def _fact(fact: Fact) -> str:
    if len(fact.value) > _LONG_VALUE:
        return f"**{fact.label}:** {fact.value}"
    return f"{fact.label} **{fact.value}**"


def _points(sentences: tuple[str, ...]) -> list[str]:
    return [f"- {sentence}" for sentence in sentences] if sentences[1:] else list(sentences)


def _rows(grid: Grid) -> Iterator[str]:
    """Word a table's rows.

    A phone has no room for columns, so each cell of a wide table carries its heading.
    """
    _, *columns = grid.columns
    for name, *cells in grid.rows:
        if len(columns) == 1:
            yield f"**{name}:** {cells[0]}"
        else:
            filled = (f"{c}: {cell}" for c, cell in zip(columns, cells, strict=True) if cell)
            yield f"**{name}**\n{dotted(filled)}"


@render.register
def matches_listed(event: MatchesListed) -> Card:
    lines = [dotted([f"**{match.name}**", match.kind, match.citation]) for match in event.matches]
    more = f"These are the first {len(lines)} of {event.total}. " * (event.total > len(lines))
    footer = f"{more}Give /rules a name to read one."
    return Card(f"What fits “{event.typed}”", lines, tone=Tone.QUIET, footer=footer)


@render.register
def help_shown(event: HelpShown) -> list[Card]:
    first, *rest = (_help_page(page, event.command_ids) for page in event.pages)
    if footing := event.footing:
        lines = list(_first_steps(footing, event.command_ids))
        first = replace(first, title="Eclipse Phase dice and rules", lines=lines)
        if not footing.in_server:  # Where nothing is stored, no button can turn a page.
            tasks = [f"**{page.name}:** {page.about}" for page in event.pages[1:]]
            first = replace(first, fields=[Field("More, with /help task:", tasks)])
    return [first, *rest]


@render.register
def leads_shown(event: LeadsShown) -> Card:
    ids = event.command_ids
    rule = [mention(CommandCall("rules", f"topic:{event.topic}"), ids)] if event.topic else []
    if not event.leads:
        me, pages = mention(CommandCall("me"), ids), mention(CommandCall("help"), ids)
        onward = f"Try other words. {me} has a button for everything, and {pages} lists it all."
        return Card(f"No command fits “{event.typed}”", [onward], [Field("In the rules", rule)])
    best, *others = event.leads
    page = mention(CommandCall("help", f"task:{best.page}"), ids)
    fields = [
        Field("Or perhaps", [f"{lead.aim}: {mention(lead.call, ids)}" for lead in others]),
        Field("In the rules", rule),
        Field("More like it", [page]),
    ]
    return Card(f"Help · {best.aim}", [f"{mention(best.call, ids)}: {best.does}"], fields)


def _help_page(page: HelpPage, ids: CommandIds) -> Card:
    def either(calls: Iterable[CommandCall]) -> str:
        return dotted(mention(call, ids) for call in calls)

    fields = [
        Field(heading, [f"{task.aim}: {either(task.calls)}" for task in tasks])
        for heading, tasks in page.sections.items()
    ]
    footer = "Pick a command, or ask in your own words with /help task:"
    return Card(f"Help · {page.name}", (), fields, footer=footer, tab=page.name)


def _first_steps(footing: Footing, ids: CommandIds) -> Iterator[str]:
    def link(command: str) -> str:
        return mention(CommandCall(command), ids)

    if not footing.in_server:
        yield (
            f"Here you can use {link('roll')}, {link('odds')}, {link('rules')}, and {link('test')} "
            "with a target number. Characters need a server that the bot has joined."
        )
        return
    if not footing.has_gm:
        yield f"There is no GM yet. Someone with Manage Server can name one with {link('gm add')}"
    if footing.playing:
        yield f"You are playing **{footing.playing}**."
    elif footing.has_character:
        yield f"Pick the character to play with {link('character use')}."
    else:
        yield "**Two steps to your first roll**"
        yield (
            f"1. Take a character with {link('character sample')}, or bring your own with "
            f"{link('character import')} or {link('new guided')}"
        )
        yield f"2. Test a skill with {link('test')}"

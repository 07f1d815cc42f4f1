"""Looking a rule up."""

from rules.core.base.records import Tagged
from rules.core.base.refusal import Refusal
from rules.core.engine.events import Event
from rules.core.engine.table import Table
from rules.table.reference.articles import RULE, Article, CommandIds, Heading
from rules.table.reference.search import Index

MAX_LISTED = 40
MAX_OTHERS = 5


class ArticlesShown(Tagged, Event):
    """Everything of one name. After a guess, `others` are what else fits."""

    articles: tuple[Article, ...]
    command_ids: dict[str, int]
    others: tuple[str, ...] = ()


class MatchesListed(Tagged, Event):
    """The best of all that fit, when no one article stands out."""

    typed: str
    matches: tuple[Heading, ...]
    total: int


async def look_up(
    table: Table, index: Index, typed: str, ids: CommandIds, *, share: bool = False
) -> None:
    """Show an article, or the matches.

    Only an article is shared. A list of matches is for the one who is still looking.
    """
    found, sure = index.search(typed)
    if not found:
        raise Refusal(
            f"Nothing in the rules fits “{typed}”. Try one word, such as stress or Fury, "
            "or a page, such as p. 54. For the bot's commands, see /help."
        )
    if not (share and sure):
        table.answer_privately()
    if not sure:
        table.tell(MatchesListed(typed, tuple(a.heading for a in found[:MAX_LISTED]), len(found)))
        return
    shown = tuple(found[:sure])
    others = () if index.named(typed) else tuple(dict.fromkeys(a.name for a in found[sure:]))
    roots = {call.root for article in shown for call in article.calls}
    known = {root: number for root, number in ids.items() if root in roots}
    table.tell(ArticlesShown(shown, known, others[:MAX_OTHERS]))


def suggested(index: Index, typed: str) -> dict[str, list[Heading]]:
    """The names that fit what is typed so far, best first, each with all that bear it."""
    mechanics = (article for article in index.articles if article.heading.kind == RULE)
    names: dict[str, list[Heading]] = {}
    for article in index.search(typed).articles if typed.strip() else mechanics:
        names.setdefault(article.name, []).append(article.heading)
    return names

"""Rules that look at everyone and depend on nobody, such as a change of turn."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from rules.core.engine.table import Table

P = ParamSpec("P")
T = TypeVar("T")


def glancing(
    rule: Callable[Concatenate[Table, P], Awaitable[T]],
) -> Callable[Concatenate[Table, P], Coroutine[None, None, T]]:
    """Tie a rule to earlier actions only by what it changes, so that they can be undone alone."""

    @wraps(rule)
    async def at_a_glance(table: Table, /, *args: P.args, **options: P.kwargs) -> T:
        with table.store.glancing():
            return await rule(table, *args, **options)

    return at_a_glance

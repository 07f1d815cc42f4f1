"""The circumstances of a test, typed as a short list: "2 helpers, rush 25%, cover -10"."""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.base.lists import items_in
from rules.core.base.names import clean, fold, pick
from rules.core.base.refusal import Refusal, counted, listed
from rules.core.characters.effects import Stat
from rules.core.characters.skills import family_of, skill_name
from rules.core.engine.timing import read_duration
from rules.play.checks.check import CAP, DISTRACTED, Modifier
from rules.play.checks.claims import claim_label
from rules.play.checks.drafts import Draft
from rules.play.checks.preparing import prepare
from rules.play.checks.subjects import is_skill_test
from rules.play.checks.tasks import MAX_CUT, STEP
from rules.play.roster.finding import named

SPECIALIZATION = 10
MAX_HELPERS = 3
SKILLED_HELP = 40
MAX_EXTRAS = 12
_EXAMPLES = 12
_WORDS = r"(?:[^+-]|-(?=[^\W\d]))+"  # A hyphen before a letter is no minus sign.
_NEED_SKILLED_HELP = {"know", "technical", "vehicle"}


D = TypeVar("D", bound=Draft)
D_contra = TypeVar("D_contra", bound=Draft, contravariant=True)
Reader = Callable[[D, re.Match[str]], Awaitable[None]]


@dataclass(frozen=True)
class Extra(Generic[D_contra]):
    """One thing that can be typed. Its examples are what autocomplete offers."""

    pattern: re.Pattern[str]
    examples: tuple[str, ...]
    read: Reader[D_contra]
    repeatable: bool


class Vocabulary(list[Extra[D]]):
    """The extras of one kind of test."""

    def extra(
        self, pattern: str, *examples: str, repeatable: bool = False
    ) -> Callable[[Reader[D]], Reader[D]]:
        def register(read: Reader[D]) -> Reader[D]:
            self.append(Extra(re.compile(pattern, re.IGNORECASE), examples, read, repeatable))
            return read

        return register


EXTRAS = Vocabulary[Draft]()
"""Those that any test takes: these, and the ones that `rules.wiring` adds."""


async def apply_extras(draft: D, typed: str, known: Iterable[Extra[D]] = EXTRAS) -> None:
    kinds = list(known)
    phrases = [" ".join(p.split()).replace("−", "-") for p in items_in(typed)]
    if len(phrases) > MAX_EXTRAS:
        raise Refusal(f"That is {len(phrases)} extras; the limit is {MAX_EXTRAS}.")
    used = set()
    for phrase in phrases:
        kind, found = _recognise(phrase, kinds)
        if kind in used and not kind.repeatable:
            raise Refusal(f"“{phrase}” repeats an extra that a test can have only once.")
        used.add(kind)
        await kind.read(draft, found)
    if draft.helpers and draft.character and draft.character.having(Stat.NO_TEAMWORK):
        draft.remark("Their helpers add nothing: they work badly with others.")
    elif draft.helpers:
        draft.add(
            f"Teamwork ({counted(draft.helpers, 'helper')})", 10 * min(MAX_HELPERS, draft.helpers)
        )


def _recognise(phrase: str, kinds: list[Extra[D]]) -> tuple[Extra[D], re.Match[str]]:
    # These two read so much that they are tried last.
    for kind in sorted(kinds, key=lambda kind: (kind is NAMED_MODIFIER, kind.read is _claim)):
        if found := kind.pattern.fullmatch(phrase):
            return kind, found
    examples = "; ".join(kind.examples[0] for kind in kinds[:_EXAMPLES])
    raise Refusal(f"“{phrase}” is not an extra. Separate extras with commas, such as: {examples}.")


@EXTRAS.extra(
    r"(?:teamwork )?(\d{1,2}) (?:helper|assistant)s?|(?:teamwork|helpers?) (\d{1,2})|teamwork",
    "1 helper",
    "2 helpers",
    "3 helpers",
)
async def _teamwork(draft: Draft, found: re.Match[str]) -> None:
    draft.helpers += int(found[1] or found[2] or 1)


@EXTRAS.extra(r"(?:helped by|help from) (.+)", "helped by <character>", repeatable=True)
async def _named_helper(draft: Draft, found: re.Match[str]) -> None:
    helper, skill = await named(draft.table, found[1]), draft.check.skill
    if helper.id == draft.check.ego_id:
        raise Refusal("Nobody can be their own helper.")
    if helper.id in draft.named_helpers:
        raise Refusal(f"{helper.name} can help only once.")
    draft.named_helpers.append(helper.id)
    if helper.having(Stat.NO_TEAMWORK):
        draft.add(f"Hindered by {helper.name}", -10)
        return
    if is_skill_test(draft.check) and _NEED_SKILLED_HELP & set(
        family_of(skill, helper.catalog).types
    ):
        trained = helper.ego.skills.get(skill)
        if trained is None or trained.total < SKILLED_HELP:
            raise Refusal(f"{helper.name} needs {skill} at {SKILLED_HELP} or more to help with it.")
    draft.helpers += 1


@EXTRAS.extra(r"spec(?:iali[sz](?:ation|ed))?", "specialization")
async def _specialization(draft: Draft, _: re.Match[str]) -> None:
    specialize(draft)


def specialize(draft: Draft) -> None:
    skill = draft.roller.ego.skills.get(draft.check.skill)
    if skill is None or not skill.specialization:
        raise Refusal(f"{draft.roller.name} has no specialization in {draft.check.skill}.")
    if Modifier(skill.specialization, SPECIALIZATION) not in draft.check.modifiers:
        draft.add(skill.specialization, SPECIALIZATION)


@EXTRAS.extra(r"(?:complementary )?know\b[:( ]*(.+?)\)?", "Know: <field>")
async def _complementary(draft: Draft, found: re.Match[str]) -> None:
    ego = draft.roller.ego
    name = pick(skill_name(f"Know: {found[1]}", draft.roller.catalog), ego.skills, "trained skill")
    total = ego.skills[name].total
    if name == draft.check.skill:
        raise Refusal("A skill can't complement itself.")
    if total < 40:
        raise Refusal(f"A complementary skill must be 40 or more; {name} is {total}.")
    draft.add(name, min(30, (total - 20) // 20 * 10))


@EXTRAS.extra(r"retry(?: (\d))?", "retry 1", "retry 2")
async def _retry(draft: Draft, found: re.Match[str]) -> None:
    tries = int(found[1] or 1)
    draft.add(f"Retry {tries}", -10 * tries)


@EXTRAS.extra(
    r"(?:take|taking)(?: time)? \+?(\d{1,3}) ?(%|m|mins?|minutes?)",
    "take 1 minute",
    "take 3 minutes",
    "take 25%",
    "take 50%",
)
async def _taking_time(draft: Draft, found: re.Match[str]) -> None:
    steps = int(found[1])
    if found[2] == "%":
        steps = _quarters(steps)
        draft.time_change += steps * STEP
    draft.add("Taking time", min(CAP, 10 * steps))


@EXTRAS.extra(r"rush(?:ing)?(?: (\d{1,3}) ?%?)?", "rush 25%", "rush 50%", "rush 75%")
async def _rushing(draft: Draft, found: re.Match[str]) -> None:
    cut = int(found[1] or STEP)
    if cut > MAX_CUT:
        raise Refusal(f"A task can be rushed by {MAX_CUT}% at most.")
    draft.time_change -= cut
    draft.add(f"Rushing {cut}%", -20 * _quarters(cut))


def _quarters(percent: int) -> int:
    if percent % STEP:
        raise Refusal(f"Time is taken or cut in steps of {STEP}%, so not by {percent}%.")
    return percent // STEP


@EXTRAS.extra(r"(?:task|timeframe) (.+)", "task 1 hour")
async def _timeframe(draft: Draft, found: re.Match[str]) -> None:
    draft.timeframe = draft.timeframe or read_duration(draft.table, found[1])


@EXTRAS.extra("passive|distracted", "passive")
async def _passive(draft: Draft, _: re.Match[str]) -> None:
    if draft.check.skill != "Perceive":
        raise Refusal("Only Perceive can be passive.")
    draft.add("Passive", DISTRACTED)
    draft.situate(Stat.DISTRACTION)


@EXTRAS.extra(
    r"(?:against )?(fear|stress|surprise)|resist(?:ing)? (psi)",
    "against fear",
    "against surprise",
    "resist psi",
    repeatable=True,
)
async def _resisting(draft: Draft, found: re.Match[str]) -> None:
    draft.situate(Stat(found[1].lower()) if found[1] else Stat.RESIST_PSI)


@EXTRAS.extra(r"recall(?: (?:of )?(\D.*))?", "recall", "recall <merged fork>")
async def _recall(draft: Draft, found: re.Match[str]) -> None:
    draft.situate(Stat.RECALL)
    if found[1]:
        losses = {loss.of: loss.loss for loss in draft.roller.ego.memory_losses}
        whose = pick(found[1], losses, "memory loss on the sheet")
        draft.add(f"Memory loss ({whose})", losses[whose].recall)


@EXTRAS.extra(r"(?:with|sleight):? (.+)", "with <bonus>", repeatable=True)
async def _claim(draft: Draft, found: re.Match[str]) -> None:
    roller, wanted = draft.roller, fold(found[1])
    with draft.table.silently():
        claims = (await prepare(draft.table, draft.check, against=draft.opposition)).claims
    exact = (c for c in claims if wanted in (fold(c.modifier.name), fold(claim_label(c))))
    begun = (c for c in claims if fold(c.modifier.name).startswith(wanted))
    claim = next(exact, None) or next(begun, None)
    if claim is None:
        others = listed(dict.fromkeys(c.modifier.name for c in claims)) or "nothing"
        raise Refusal(
            f"“{found[1]}” has no bonus for this test of {roller.name}'s, or counts already. "
            f"On offer: {others}."
        )
    draft.add(claim.modifier.name, claim.modifier.value, secret=claim.modifier.secret)


@EXTRAS.extra(
    rf"(?:({_WORDS}?):? ?)?([+-] ?\d{{1,3}})(?: ({_WORDS}))?",
    "cover -10",
    "related skill -20",
    repeatable=True,
)
async def _named_modifier(draft: Draft, found: re.Match[str]) -> None:
    name = clean(found[1] or found[3] or "Modifier", "modifier's name", 40)
    draft.add(name[0].upper() + name[1:], int(found[2].replace(" ", "")))


NAMED_MODIFIER = next(kind for kind in EXTRAS if kind.read is _named_modifier)

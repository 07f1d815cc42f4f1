"""What players type, and what they meant."""

import pytest

from data.reference import load_manual

search = load_manual().index.search


def names(typed):
    return [article.name for article in search(typed).articles]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  FURY ", "Fury"),
        ("fúry", "Fury"),
        ("furry", "Fury"),
        ("fury morph", "Fury"),
        ("Fury · morph · EP2 p. 57", "Fury"),
        ("octomorph", "Neo-Octopus"),
        ("smg", "Submachine Gun"),
        ("hevy pistle", "Heavy Pistol"),
        ("neurochem", "Neurachem"),
        ("reflex boost", "Reflex Boosters"),
        ("crits", "Criticals and superiors"),
        ("flip flop", "Spending a pool point"),
        ("initative", "Initiative"),
        ("resleave", "Resleeving"),
        ("merg", "Merging"),
        ("How does merging work?", "Merging"),
        ("how do I heal wounds", "Healing"),
        ("what happens when I die", "Death and backups"),
        ("armour piercing", "Armor"),
        ("dodging", "Defense"),
        ("TT", "Derived stats"),
        ("@-rep", "Rep and favors"),
        ("betrayal", "Sources of stress"),
        ("Medicine: Paramedic", "Medicine"),
        ("demolitions", "Hardware"),
        ("/merge egos", "Merging different egos"),
        ("how much damage does a heavy pistol do?", "Heavy Pistol"),
        ("how many recharges", "Recharges"),
        ("can I dodge bullets", "Defense"),
        ("spend moxie", "Spending a pool point"),
        ("regaining pools", "Recharges"),
        ("undo", "Undo"),
        ("hacking", "Hacking"),
        ("how do I hack a door", "Hacking"),
        ("intimidation", "Provoke"),
    ],
)
def test_one_thing_is_meant(typed, meant):
    found, sure = search(typed)
    assert [article.name for article in found[:sure]] == [meant]


@pytest.mark.parametrize(
    "typed", ["54", "p54", "p. 54", "page 54", "EP2 54", "ep2, p.54", "core 54"]
)
def test_a_page_lists_what_is_printed_on_it(typed):
    assert names(typed) == ["Flat", "Splicer", "Exalt"]


@pytest.mark.parametrize("typed", ["CO 54", "p. 999", "zzzqq", "???", "", "\u0301", "/", "5" * 200])
def test_nothing_is_made_up(typed):
    assert search(typed).sure == 0
    assert not names(typed)


@pytest.mark.parametrize(
    ("typed", "has", "lacks"),
    [
        ("DUR 50", "Fury", "Neotenic"),  # A neotenic's 50 is its Availability.
        ("+2 Vigor", "Neurachem", "Fury"),
        ("pistol", "Heavy Pistol", "Assault Rifle"),
        ("infection mod 10", "Subliminal", "Psychic Stab"),
        ("Multiplicity", "Swarm Mind", "Fury"),
    ],
)
def test_a_fact_lists_all_that_have_it(typed, has, lacks):
    assert has in names(typed)
    assert lacks not in names(typed)


def test_another_word_is_not_taken_for_a_slip():
    assert search("script").sure == 0


def test_namesakes_come_together():
    found, sure = search("claws")
    assert {article.heading.kind for article in found[:sure]} == {"weapon", "ware"}

# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Forks and merging
topics:
- name: Forks
  book: EP2
  aliases: [forking, alpha fork, gamma fork, copy of an ego, party of forks]
  rules:
  - An alpha is an exact copy of an ego, a beta a pruned one, and a gamma a damaged one.
  - A fork runs on a digimorph unless it is given a morph, and faces both resleeving tests.
  - Forking takes a turn. From a biological brain with no cortical stack, or into any, it takes an hour.
  commands: [/fork create, /fork party, /fork tree, /fork take]
  readings:
  - A fork starts with its parent's stress, and its ego Flex as it stands. Its other pools are its
    own morph's.
  gm: [Whether the resleeving tests are rolled., A gamma's losses., When a fork becomes an NPC.]
  see: [Beta forks, Stored forks, Merging]

- name: Beta forks
  book: EP2
  aliases: [beta, pruning, neural pruning]
  rules:
  - A beta has Active skills of 60 at most, −10 to aptitude checks, 1 ego Flex at most, and no psi.
  - Pruning is a Psychosurgery test of an hour, or of 30 days at +30.
  - 'A failure leaves a flaw, and one more for each superior failure: a skill at −30, a negative trait,
    a positive trait lost, SV 1d6, or lost memories.'
  commands: [/fork create kind:beta]
  readings:
  - A superior failure costs its flaw in place of the usual 1d6 stress.
  - A beta's limits never lower the ego that it merges into.
  gm: [Which other traits and memories a beta keeps.]
  see: [Psychosurgery, Improved Beta]

- name: Stored forks
  book: MS
  aliases: [inactive fork, activating a fork]
  rules:
  - A stored fork does not run. Activating it starts a copy, and the stored one stays.
  - The time that it missed can call for a WIL Check against SV 1d6.
  commands: [/fork store, /fork activate, /fork list]
  readings:
  - Neither storing nor activating resets the time apart.
  - The first copy of a fork that has run takes over its Rez, gear and morphs. A backup has none.
  gm: [Whether the lack calls for that check.]

- name: Psychosurgery
  book: EP2
  aliases: [psychosurgeon, mind editing]
  rules:
  - The surgeon rolls Psychosurgery as a task, and the subject takes the stress.
  - Each superior failure adds 1d6 stress. A critical success takes none, and a critical failure
    leaves a negative ego trait.
  - An infolife or an uplift subject is −20.
  tables: [Conditions of the surgery]
  commands: [/merge fork, /fork create kind:beta, /gm options]
  readings:
  - A clinic has the skill at 60, and a muse at 30. Nobody operates on themself.
  - The trait from a critical failure is Neural Damage, unless the GM swaps it.
  gm: ['Every procedure but pruning, merging, therapy and removing an infection.']
  see: [Merging, Ego Plasticity, Messy Mind]

- name: Merging
  book: EP2
  aliases: [merge, merge table, merging forks, reintegration, divergence, time apart]
  rules:
  - A Psychosurgery test of an hour. The two become one even on a failure.
  - Time apart sets the modifier, the SV on a failure and on a success, and the memory loss.
  - Stress, traumas and traits that the fork gained come across.
  tables: [Time apart]
  commands: [/merge fork, /fork tree]
  readings:
  - Time runs from when the fork's line left the survivor. A month is 30 days, and a boundary takes
    the gentler row, but for 6 months.
  - What the fork gained calls for no trauma check. The merge's SV follows as one source.
  - Negative traits cross free. Positive ones are advancements.
  - No pool is refilled. The fork's own forks become the survivor's.
  gm: [Whether a trait is left behind.]
  see: [Memory loss, Psychosurgery, Merging advancements, Non-primary forks, Divergent Personality]

- name: Memory loss
  book: EP2
  aliases: [recall, lost memories]
  rules:
  - A merge's loss falls on the fork's memories, whether the test succeeds or not.
  - Each superior success makes it a level lighter, and each superior failure a level worse.
  tables: [To recall what was lost]
  commands: [/test skill:COG extras:recall Echo]
  readings: ['A critical has no superiors, so it leaves the loss as the table has it.']
  see: [Merging, Merging Mastery, Mnemonics]

- name: Non-primary forks
  book: MS
  aliases: [sibling forks, merging two forks]
  rules:
  - Two forks of one ego are apart by both their ages, plus the gap between their births. Ages of
    2 weeks and 1 week give 4 weeks.
  - 'A d6 says whose memories suffer: 1–2 the first, 3–4 the second, 5–6 both.'
  commands: [/merge fork]
  readings:
  - This is for any two of which neither descends from the other. Each age runs from their nearest
    common version.
  - The d6 is rolled only if there is loss.
  see: [Merging]

- name: Merging advancements
  book: MS
  aliases: [keeping skills in a merge, transferring advancements]
  rules:
  - Skills, aptitudes, specializations and traits that a fork earned are lost unless they are
    transferred.
  - Each CP of them is −10 to the test and 1 more stress. A success brings them over, for their price
    in Rez, on debt if need be.
  commands: [/merge fork, /rez status]
  readings:
  - They cost in CP what they cost in Rez, and a part of 5 skill points counts as 5.
  - The stress joins the merge's SV as one source, and a critical success takes none. A failure
    costs no Rez.
  - Any number can be kept, where the core book allows one.
  - A hypermesh or Conjoin shares memories, not training, so it leaves them on offer. None crosses
    twice.
  see: [Merging, Rez]

- name: Frequent merging
  book: MS
  aliases: [monthly merge]
  rules:
  - With this option a merge takes no test. One test a month, at −10, covers them all, on that
    month's longest time apart.
  - Its memory loss is spread over the forks that were merged.
  commands: [/gm options frequent_merging:True, /merge monthly]
  readings:
  - The test falls due 30 days after the first such merge. Any one merge can still be rolled.
  gm: [A larger penalty for heavy forking.]

- name: Merging different egos
  book: MS
  aliases: [composite ego, ego merge, merging two people]
  rules:
  - Finding a surgeon takes a g-rep test and a Major favor. The test is at −60 and takes 10 days.
    A failure leaves a gamma fork NPC.
  - 'On a success a d6 settles each aptitude, shared skill and ego Flex: 1–2 lower, 3–4 average,
    5–6 higher. A skill of only one: lost, halved or kept.'
  - A trait, motivation, language or sleight of only one stays on 4–6, as does the higher of two levels.
  - Each ego keeps d100% of its memories. The composite takes SV 5d6, a Mental Disorder, and −10 for
    a week.
  - Each superior success restores one thing, drops a motivation or a negative trait, or halves the SV.
  commands: [/merge egos]
  readings:
  - −60 and 5d6 replace the table's figures. A critical success takes no stress.
  - Trained totals are compared, and averages round up. A skill halved below its aptitude is untrained.
  - Picks come after the dice and before the stress.
  - The first ego gives the name, player, morph, rep and Rez. The higher stress and trauma counts
    stay, and both originals go into storage.
  gm: [Waiving the search., Using this for forks over a year apart., The gamma's stats.]

- name: What an ego remembers
  book: MS
  aliases: [journal, lost entries]
  rules:
  - A fork starts with its parent's memories, a backup knows nothing after it was made, and a merge can cost some.
  commands: [/journal add, /journal read]
  readings:
  - Minor, moderate and major memory loss take a quarter, a half and three quarters of the journal entries
    that only the afflicted side has, rounded down and evenly spread. No die is rolled.
  - A merge of different egos brings over every entry, and an unfiled backup loses only the 3 months of a long lack.
  gm: [Which entries are remembered.]

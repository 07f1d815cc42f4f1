# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Psi
topics:
- name: Using sleights
  book: EP2
  aliases: [sleights, asyncs, Psi Test, psi-chi, psi-gamma, psi range, sustained sleights, psychic]
  rules:
  - Psi 1 allows psi-chi sleights, which are always on. Psi 2 adds psi-gamma, which takes a Psi Test.
    Both need a biological brain.
  - An unwilling target opposes with a WIL Check, +30 on full defense, and notices if it succeeds.
    Synthmorphs and infomorphs are immune.
  - A critical doubles the effect, and a critical failure does 1d6 to the async. A defender's
    critical win closes that mind to the async until a recharge.
  - Touch takes a Melee Test at +20. Distances double against an async.
  - A temporary sleight lasts WIL ÷ 5 turns, minutes or hours. Each sustained one is −10 to other
    skill tests.
  tables: [Range and target]
  commands: [/psi use, /psi end, /psi status, /psi infect]
  readings:
  - No armor stops what an async's own psi does to them.
  - One roll serves every target, and is read against the modifiers for each. A point is spent on
    it only while the first target is being settled.
  - Possess is jamming, so a Drone Rig in the async's own morph and Drone Affinity both count.
  gm: [What a sleight with no numbers does., Whether a range past −60 is out of reach.]
  see: [Infection, Pushing a sleight, Psi, Cyberbrain, Brain Box]
  explains: [sleight]

- name: Infection
  book: EP2
  aliases: [Infection Rating, Infection Test, Infection Mod, Watts-MacLeod, Checkout Time,
    Interference]
  rules:
  - The rating starts at 10 for each level of Psi. Each psi-gamma use adds its Infection Mod, and
    then d100 is rolled against it.
  - A success brings an influence effect. A critical one also gives the virus Checkout Time or
    Interference. A critical failure quiets it until a recharge.
  - A short recharge takes 10 off and a long one resets it, unless an influence is at work.
  - At 33, psi-chi effects double. At 66, psi-gamma sleights get a free push.
  commands: [/psi use, /psi infection, /psi interfere, /psi status]
  readings:
  - No point can alter the roll. 1 Moxie skips it, and the rating still rises, to 99 at most.
  - On a critical success the GM picks the effect, or a plain d6 does.
  gm: [What the virus does with its Checkout Time., When it interferes.]
  see: [Influence effects, Pushing a sleight]

- name: Pushing a sleight
  book: EP2
  aliases: [push, pushing]
  rules:
  - Pushing psi-gamma doubles its Infection Mod and does 1d6 to the async. 1 Moxie stops the damage.
  - Pushing psi-chi doubles its effect for WIL ÷ 5 minutes, for +5 to the rating and an Infection Test.
  tables: [Pushes]
  commands: [/psi use]
  readings:
  - 2 Moxie stop both the damage and the Infection Test.
  - Pushing psi-chi does no damage.
  see: [Infection]

- name: Influence effects
  book: EP2
  aliases: [sub-strains, strains, frenzy, hallucination]
  rules:
  - Roll 1d6, +1 for each superior success, on the sub-strain's table. A 1 always does 1d6 damage.
  - A behavior lasts 1d6 minutes, at level 1, or 2 from a rating of 33, or 3 from 66. Thwarting it is
    −10 a level.
  - A motivation lasts 1d6 hours. It heals 1d6 stress if it is met, and costs 1d6 if not.
  - A frenzy or a hallucination comes within a day. A WIL Check holds back the one, and an INT Check
    sees through the other.
  commands: [/psi influence, /test extras:thwarted]
  readings: [The same effect a second time starts over.]
  gm: [When a frenzy or a hallucination comes.]
  see: [Architect, Beast, Haunter, Stranger, Xenomorph, Swarm, Enhanced Behavior, Restricted Behavior]

- name: Architect
  book: EP2
  rules: [A sub-strain that drives its host to hoard and to build.]
  tables: [Architect influence, A new Architect async]
  commands: [/psi infect strain:Architect]
  see: [Influence effects]

- name: Beast
  book: EP2
  rules:
  - A sub-strain that drives its host to fight and to dominate.
  - Its frenzy lasts 1d6 minutes, gives +10 and 1d6 more damage in melee, and ignores a wound.
  tables: [Beast influence, A new Beast async]
  commands: [/psi infect strain:Beast]
  see: [Influence effects]

- name: Haunter
  book: EP2
  rules: [A sub-strain that drives its host away from others.]
  tables: [Haunter influence, A new Haunter async]
  commands: [/psi infect strain:Haunter]
  see: [Influence effects]

- name: Stranger
  book: EP2
  rules: [A sub-strain that drives its host to lie and to sabotage.]
  tables: [Stranger influence, A new Stranger async]
  commands: [/psi infect strain:Stranger]
  see: [Influence effects]

- name: Xenomorph
  book: EP2
  rules: [A sub-strain that drives its host to live as something alien.]
  tables: [Xenomorph influence, A new Xenomorph async]
  commands: [/psi infect strain:Xenomorph]
  see: [Influence effects]

- name: Swarm
  book: MS
  aliases: [the Swarm, Swarm sub-strain]
  rules: [A sub-strain whose hosts link minds and act as one.]
  tables: [Swarm influence, A new Swarm async]
  commands: [/psi infect strain:Swarm, /swarm link]
  readings: ['Its effects last as those of the other sub-strains do, and the disorder as a behavior does.']
  see: [Swarm Mind, Swarm Aid, Swarm Power, Possess, Remote Targeting, Influence effects]

- name: Swarm Mind
  book: MS
  aliases: [swarm link, telepathy]
  rules:
  - Two asyncs who have it are linked within 40 m, and share thoughts, senses and memories.
  - A Perceive test picks up a change in a linked mind.
  commands: [/swarm link, /swarm unlink, /swarm say, /swarm sense, /swarm status]
  readings:
  - The bot has no map, so a link stands for being within 40 m.
  - Thoughts also reach those who are linked through others. Every other sleight needs a direct link.
  see: [Swarm]

- name: Swarm Aid
  book: MS
  rules: ['Each async that you are linked to gives you 1 Flex, up to 3.']
  commands: [/swarm link, /swarm status]
  readings:
  - The points come and go with the links, and linking again refills none that was spent.
  - Where psi-chi is doubled, a link gives 2, and the most is still 3.

- name: Swarm Power
  book: MS
  rules:
  - For 1 Flex, you have one of a linked async's sleights until the link breaks.
  - An NPC has 1d6 sleights at random, half of each kind.
  commands: [/swarm power]
  readings: [A borrowed sleight can't be lent on., An NPC's odd sleight is psi-chi.]

- name: Possess
  book: MS
  aliases: [possession]
  rules: ['You run a linked async''s body as if jamming a drone, with your own skills and sleights.']
  commands: [/psi use sleight:Possess, /test extras:own body, /psi end]
  readings:
  - The host resists unless willing. It takes an Integration Test, and gives you the host
    morph's pools.
  - All your actions are −10, on top of the −10 for sustaining it. Perceive and physical actions
    with your own morph are −30.
  - It ends with the link.

- name: Remote Targeting
  book: MS
  rules:
  - A sleight can go through a linked async. Its range is measured from them, and they make any touch.
  - They can't use Psi for anything else that turn.
  commands: [/psi use via:Hex]
  readings: ['Other Psi in that turn, before the relay or after it, is flagged and still rolled.']

- name: Conjoin
  book: MS
  rules:
  - Two forks within 40 m, both in biomorphs and both with the sleight, share their memories.
  - It is a merge on a WIL Check at +10, and takes a turn for each month apart.
  commands: [/psi near, /psi conjoin, /psi apart]
  readings:
  - The merging table's modifier applies too. Each fork makes the check and takes its own result.
  - Both go on living, keep their own stress, and count their time apart afresh. Either can opt out.
  see: [Merging]

- name: Synchroneity
  book: MS
  aliases: [in sync]
  rules:
  - Forks in biomorphs within 40 m, or linked asyncs of the Swarm, act on one Initiative if both
    have it.
  - Each has +10 where timing together matters.
  commands: [/psi near, /test extras:in sync]
  readings: ['Each rolls Initiative, and all act on the highest count.']
  gm: [Where timing matters.]

- name: Psi Shield
  book: EP2
  aliases: [mental armor]
  rules: [Mental armor comes off the damage and the stress of sleights.]
  commands: [/psi use sleight:Psi Shield]
  readings: ['Its Infection Mod is the 2 of its own entry, and not the 4 of the summary table.']
  see: [Psi Armor]

- name: Exsurgent virus
  book: EP2
  aliases: [exovirus]
  rules:
  - Its Infection Rating is opposed by INT for a basilisk hack, SOM for a pathogen and the Firewall
    for code. A nanoplague needs no test.
  - An infected mind takes it into forks and backups. An infected morph passes it to its next ego.
  commands: [/gm expose, /gm infections]
  readings:
  - The mind is infected when the strain's first timeframe ends, whatever the vector.
  - A deadlock infects nobody and cures nobody. Medichines and nanophages together are still +10.
  - A stage's stress comes at its end, with no WIL Check, and waits until symptoms show.
  - The virus does not progress in storage. A merge keeps the further of two cases of one strain.
  gm: [Contagion., Basilisks that only incapacitate or suggest., 'Traits, sleights and influence effects of a stage.']

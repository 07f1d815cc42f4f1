# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Group minds
topics:
- name: Hypermesh
  book: MS
  aliases: [group mind, hive mind, Neo-Synergists, borrowing a skill, personality bleed]
  rules:
  - First joining is a SAV Check against SV 1d10, made again every 24 hours until it is passed.
  - A member has +1 Insight, and for 1 Insight can test with another member's skill.
  - Members can't deceive each other. Kinesics to identify one is −30, and impersonating a fellow
    member is +30.
  - Forks in one mesh do not drift apart.
  commands: [/hypermesh join, /hypermesh skills, /test spend:borrow, /attack spend:borrow,
    /hypermesh mood, /hypermesh bar]
  readings:
  - A failed check still joins. The Insight is counted once, and only while linked.
  - You roll the lender's total with your own modifiers, and can spend no second point on it. NPCs
    lend and roll any skill at 50.
  - Linked forks stay two characters, who share memories but not stress.
  gm: [Which skills can't be borrowed.]
  see: [Hypermesh dependency, Hypermesh Link]

- name: Hypermesh dependency
  book: MS
  aliases: [withdrawal, cut off]
  rules:
  - More than a week in a mesh makes a mind dependent.
  - Two hours out of it is then −10 to everything. Past a day, it is also a stress test of
    1d10/half.
  commands: [/hypermesh leave, /hypermesh cut, /hypermesh jam, /hypermesh withdrawal]
  readings:
  - Leaving by choice counts as being cut off, and linking again ends the penalty.
  - The check falls due once.
  - Another mesh relieves it only once a second mind has been there. The mesh that caused it always
    does, as it may hold minds that have no sheet.
  gm: [Further checks in a long absence.]
  see: [Hypermesh]

- name: Multi-Ego Controls
  book: MS
  aliases: [shared body, sharing a morph, ghostrider]
  rules:
  - Up to 5 more egos share a morph with a cyberbrain, each in a Ghostrider Module and each on its own
    Initiative.
  - Each function, such as movement or a weapon, has one holder. A new holder can use it from the
    next turn.
  - The morph's pools and modifiers are everyone's.
  commands: [/body join, /body assign, /body status, /body primary, /body eject, /body leave]
  readings:
  - Damage and wounds are shared. Ego Flex and stress are each ego's own.
  - If the morph dies, every ego in it has died.
  - Anyone can read from a function that another holds. A test without its function is only flagged.
  gm: [Hacking the egos. The primary is the controller node.]
  see: [Ghostrider Module]

- name: Multiple Personalities
  book: EP2
  aliases: [the fore]
  rules:
  - One ego is at the fore and runs the body. The rest can act only in the mind or on the mesh.
  - Another ego comes forward by winning an opposed WIL Check.
  commands: [/body join, /body fore, /body yield]
  readings:
  - Each copy of the ware holds one more ego, up to 3.
  - Only the ego at the fore is open to psi. Pools are shared and stress is not.

# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Health
topics:
- name: Damage and wounds
  book: EP2
  aliases: [damage, wounds, DV, injury, knockdown, death, dying, wound penalty]
  rules:
  - A hit does its DV less armor, and a wound for each whole Wound Threshold in that.
  - Each wound is −10 to all tests and −1 Initiative. Three at most can be ignored.
  - One wound calls for a SOM Check to stay standing. Two at once knock you down, and the check is to
    stay awake.
  - At Durability the morph is out. At its Death Rating it is dead.
  commands: [/damage take amount:12, /damage heal, /pool spend]
  readings:
  - New wounds count in the check that they cause.
  - An infomorph has no body to knock down, and makes no check. Nor does a morph that is out.
  - Whoever fails the check to stay awake comes round once any damage is taken off.
  - An NPC's check is rolled at once. After an attack, so is that of a player with no point to spend.
  gm: [Whether a shell that is wounded at speed crashes.]
  see: [Bleeding, Healing, Armor, Pain Tolerance, Low Pain Tolerance]

- name: Bleeding
  book: EP2
  aliases: [bleeding out, stabilize]
  rules:
  - A wounded biomorph at or past its Durability takes 1 damage a turn for each wound.
  - Its own SOM Check stops that, or someone else's Paramedic test with the patient's wound
    penalties. Meds or a spray give +30, and Medichines need no test.
  commands: [/heal stabilize, /initiative next]
  readings:
  - The damage comes as the clock or the tracker's round moves on.
  - The patient has one SOM Check, and a paramedic may try again. A fresh hit starts it anew.
  see: [Medichines, First aid and repair]

- name: Conditions
  book: EP2
  aliases: [status effects, stand up]
  rules:
  - There are eleven, and each has an entry of its own. Confused and Dazed are the mind's, and the rest
    stay with the body.
  - A stimulant wakes an unconscious biomorph. So does a rough shake and an INT Check at −30, unless
    they are at their Durability.
  commands: [/condition add name:Stunned lasts:3 turns, /condition remove]
  readings:
  - In a fight, anything that lasts under a minute is counted by its bearer's own turns, lost ones too.
    A turn that is already under way is not among them.
  - An action that a condition prevents is flagged, and not refused.
  - Two of a condition don't add up, and the longer holds. Different degrees of Impaired do add up.
  - The prone get up by themselves when the fight ends, or when the clock moves by a minute.
  - Whoever stands has +20 against the prone in melee, to defend as well as to attack.
  gm: ['Waking the unconscious, and whether the blinded keep their feet at a run.']
  explains: [condition]

- name: Hazards
  book: EP2
  aliases: [falling, fall damage, fire, asphyxiation, drowning, suffocation, vacuum, toxic atmosphere,
    corrosive atmosphere]
  rules:
  - A fall does 1d10 up to 2 m, 2d10 up to 5 and 3d10 up to 8, and 1 more for each meter past that. Half
    of kinetic armor counts. Low gravity halves the height, and high gravity doubles it.
  - A very small body takes half from a fall, a large one double, and a very large one triple.
  - Fire does 1d6 a turn against energy armor. Every 5 turns it grows, to 1d10, 2d10 and 3d10, and then
    by 5. A torch's or a plasma rifle's stays at 2d10, and only Fireproof counts against it.
  - After a minute without air, each 30 seconds brings a WIL Check against 1d6 stress and a SOM Check,
    10 harder each time, against blacking out. From there it is 10 a minute from Durability to death.
    Air undoes that, and a minute later they can act.
  - Vacuum is the same, and its cold is −10 to all tests and 2 damage a minute.
  - Toxic air does 2d10 a turn, and corrosive air 1d10.
  commands: [/damage hazard kind:fall meters:6, /damage hazard kind:vacuum lasts:2 minutes, /condition
      remove name:Burning]
  readings:
  - The first check for breath comes at 90 seconds, with no modifier.
  - Ware that holds air puts it off, and Enhanced Respiration by its 10 minutes of hard work. In vacuum
    that takes Vacuum Sealing too. Cold Tolerance keeps off the cold.
  - A sealed suit keeps out all but fire and falls, for as long as the GM leaves it on.
  - Fire and bad air hurt at once, and then as each round ends.
  - A swarm takes half from a fall, as from a collision.
  gm: ['Putting a fire out, the REF Check to hold one''s breath in toxic air, and what panic prevents.',
    'Double damage for full lungs in vacuum, and slower fires in microgravity.']
  see: [Conditions]

- name: First aid and repair
  book: EP2
  aliases: [first aid, repair]
  rules:
  - First aid is a Paramedic test of 10 minutes, and 10 more for each wound. It heals a wound and
    1d10 damage, +1d6 for each superior. A critical failure does 1d10.
  - It works once for a set of injuries, within 24 hours, and not after healing tech.
  - A synthmorph needs a Robotics test, of an hour for each 5 damage and 8 hours for each wound.
  commands: [/heal first-aid, /heal repair]
  readings:
  - Bleeding has to be stopped first. First aid that failed can be tried again.
  - Another player's character is asked before they are treated, unless they are unconscious.
  gm: [Whether late first aid works. The bot flags it and goes on.]
  see: [Healing]

- name: Healing
  book: EP2
  aliases: [natural healing, recovery, meds, healing vat, healing spray, fixers]
  rules:
  - All damage heals before any wound. Natural healing runs alongside the fastest tech.
  - Poor conditions double the times, and harsh ones triple them.
  - A synthmorph has no natural healing. An infomorph repairs 1d10 damage, or a wound, each minute.
  tables: [Healing rates]
  commands: [/heal rest, /clock advance]
  readings:
  - One long move of the clock heals as much as many short ones.
  - Biomods and Medichines work unasked. Other tech is started as a treatment, one at a time.
  gm: ['Surgery, regrowing a limb, and stasis and revival for the newly dead.']
  see: [First aid and repair, Medichines, Biomods, Rapid Healing]

- name: Stress tests
  book: EP2
  aliases: [stress, SV, stress value, sanity, sanity check]
  rules:
  - A stress test is a WIL Check.
  - SV 1d10/1 means 1d10 on a failure and 1 on a success. With “half”, a success halves the roll.
    With no second part, it costs nothing.
  commands: [/stress test sv:1d6+2/half, /stress add, /gm request]
  readings:
  - Superiors and criticals change nothing, and stress is never below 0.
  - Trauma penalties apply.
  gm: [What calls for a test.]
  see: [Sources of stress, Traumas, Breakdowns and disorders, Hardening]

- name: Sources of stress
  book: EP2
  aliases: [stress table, stressful experiences, alienation, helplessness, the unknown, violence]
  rules: [Each source has a value and one of four categories. Its name works in place of dice.]
  tables: [Alienation, Helplessness, The unknown, Violence]
  commands: [/stress test sv:Betrayal]
  see: [Stress tests, Hardening]

- name: Traumas
  book: EP2
  aliases: [disoriented, acute stress, fight or flight, detachment]
  rules:
  - Stress from one source gives a trauma for each whole Trauma Threshold in it.
  - Each trauma is −10 to all tests and −1 Initiative. Three at most can be ignored.
  - One trauma calls for a WIL Check. A failure disorients you, which costs a complex action.
  - 'Two at once disorient even on a success. A failure rolls 1d6: 1–2 fight, 3–4 flight,
    5–6 detachment for an hour.'
  commands: [/stress test, /stress heal, /pool spend]
  readings: [New traumas count in the check that they cause.]
  gm: [How an acute response plays out.]
  see: [Healing the mind, Mental Fortitude]

- name: Breakdowns and disorders
  book: EP2
  aliases: [breakdown, disorder, insanity, madness]
  rules:
  - Stress at Lucidity brings a breakdown of 1d6 hours and a Mental Disorder, one a month at most.
  - At the Insanity Rating the ego is lost.
  - Traumas alone never cause a disorder, but they set off one that is tied to their category.
  commands: [/stress test, /gm end-effect]
  gm: ['Which disorder it is, what it does, and its flaring up at a second breakdown within the month.']
  see: [Healing the mind, Mental Disorder]

- name: Hardening
  book: EP2
  aliases: [hardened]
  rules:
  - Five experiences of one category that each cause a trauma harden you to it, unless you have a
    disorder tied to it. Only an async hardens to the unknown.
  commands: [/stress test category:violence]
  readings: [Only stress that is given a category counts. A named source has one.]
  gm: ['Undoing it by psychosurgery, as for a disorder.']

- name: Healing the mind
  book: EP2
  aliases: [therapy, psychotherapy, healing stress, mental healing, motivation goal]
  rules:
  - Stress heals first, then traumas, then disorders.
  - Therapy is a Psychosurgery test, at −10 for each trauma and disorder, and an hour a day at most.
  - A calm spell, with no new stress, allows an INT Check instead.
  - Reaching a motivation's goal heals 1d6 stress, or else a trauma, and gives +20 on the next
    test against a disorder.
  tables: [Healing a mind]
  commands: [/heal therapy, /heal goal, /clock advance]
  readings: [Nobody can be their own therapist. A muse has the skill at 30.]
  gm: [When a goal has been reached., Whether a critical failure in therapy leaves a negative trait.,
    Habitat Tranquility's halved times.]
